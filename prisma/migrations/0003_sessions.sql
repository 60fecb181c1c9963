CREATE TABLE streams (
  id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces,
  length integer NOT NULL DEFAULT 0,
  head jsonb
);
CREATE INDEX ON streams (workspace_id);

CREATE TABLE events (
  stream_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  seq integer NOT NULL,
  v smallint NOT NULL,
  at timestamptz(3) NOT NULL,
  type text NOT NULL,
  person_id text,
  command_id text,
  hash bytea NOT NULL,
  data jsonb NOT NULL,
  parts jsonb NOT NULL,
  PRIMARY KEY (stream_id, seq)
);
-- Most events carry no command, and are left out of this index to keep the log small.
CREATE UNIQUE INDEX ON events (stream_id, command_id) WHERE command_id IS NOT NULL;

-- The one change allowed to a stored event: a part gives way to its digest. It is deleted only with its stream.
CREATE FUNCTION keep_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM streams WHERE id = OLD.stream_id) THEN
      RETURN OLD;
    END IF;
  ELSIF TG_OP = 'UPDATE' THEN
    IF to_jsonb(NEW) - 'parts' = to_jsonb(OLD) - 'parts' AND NOT EXISTS (
      SELECT FROM jsonb_each(OLD.parts) old_part FULL JOIN jsonb_each(NEW.parts) new_part USING (key)
      WHERE new_part.value IS DISTINCT FROM old_part.value
        AND (old_part.value IS NULL OR new_part.value ->> 'absent' IS DISTINCT FROM 'redacted')
    ) THEN
      RETURN NEW;
    END IF;
  END IF;
  RAISE EXCEPTION 'events are append-only';
END
$$;
CREATE TRIGGER keep_rows BEFORE UPDATE OR DELETE ON events
  FOR EACH ROW EXECUTE FUNCTION keep_events();
CREATE TRIGGER keep_table BEFORE TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION keep_events();

CREATE TABLE session_summaries (
  id text PRIMARY KEY REFERENCES streams ON DELETE CASCADE,
  question text NOT NULL,
  council_name text,
  moderator text,
  phase text NOT NULL,
  status text NOT NULL,
  label text NOT NULL,
  seats integer NOT NULL,
  opened_at timestamptz(3) NOT NULL,
  has_work boolean NOT NULL
);
CREATE INDEX ON session_summaries (opened_at);

CREATE TABLE guest_links (
  session_id text PRIMARY KEY REFERENCES streams ON DELETE CASCADE,
  token text NOT NULL UNIQUE
);

CREATE TABLE guest_passes (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  person_id text NOT NULL REFERENCES people,
  PRIMARY KEY (session_id, person_id)
);
CREATE INDEX ON guest_passes (person_id);
