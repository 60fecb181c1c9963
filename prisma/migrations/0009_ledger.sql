CREATE TYPE stream_kind AS ENUM ('session', 'ledger');

ALTER TABLE streams ADD COLUMN kind stream_kind NOT NULL DEFAULT 'session';

CREATE FUNCTION keep_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT sample FROM workspaces WHERE id = OLD.workspace_id) THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION 'a ledger cannot be deleted';
END
$$;
CREATE TRIGGER keep_ledger BEFORE DELETE ON streams
  FOR EACH ROW WHEN (OLD.kind = 'ledger') EXECUTE FUNCTION keep_ledger();
