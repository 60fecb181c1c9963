CREATE TABLE session_facets (
  id text PRIMARY KEY REFERENCES streams ON DELETE CASCADE,
  protocol text NOT NULL,
  people text[] NOT NULL,
  tags text[] NOT NULL,
  outcome text,
  motion text,
  seat_names jsonb NOT NULL,
  terms tsvector NOT NULL,
  indexed integer NOT NULL DEFAULT 0
);

CREATE TABLE session_marks (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  source text NOT NULL,
  mark text NOT NULL,
  label text NOT NULL,
  PRIMARY KEY (session_id, source, mark)
);
CREATE INDEX ON session_marks (mark);

CREATE TABLE passages (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  kind text NOT NULL,
  key text NOT NULL,
  place integer NOT NULL,
  seat_id text,
  text text NOT NULL,
  terms tsvector NOT NULL,
  PRIMARY KEY (session_id, kind, key)
);

CREATE TABLE vocabularies (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  stretch integer NOT NULL,
  stems text[] NOT NULL,
  PRIMARY KEY (session_id, stretch)
);
CREATE INDEX ON vocabularies USING gin (stems);

DELETE FROM session_standings;
