ALTER TABLE session_marks ADD amount double precision;
CREATE INDEX ON session_marks (source);

CREATE TABLE session_calls (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  model text NOT NULL,
  calls integer NOT NULL,
  failures integer NOT NULL,
  unpriced integer NOT NULL,
  cost bigint NOT NULL,
  latencies double precision[] NOT NULL,
  PRIMARY KEY (session_id, model)
);

DELETE FROM session_standings;
