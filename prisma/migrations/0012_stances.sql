DELETE FROM session_standings;
ALTER TABLE session_standings ADD COLUMN rule_blockers text[] NOT NULL;

CREATE TABLE rule_stances (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  seat_id text NOT NULL,
  set_id text NOT NULL,
  stance text,
  finding text NOT NULL,
  checked_at timestamptz(3) NOT NULL,
  PRIMARY KEY (session_id, seat_id)
);
