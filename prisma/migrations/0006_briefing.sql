CREATE TABLE session_standings (
  id text PRIMARY KEY REFERENCES streams ON DELETE CASCADE,
  active_at timestamptz(3) NOT NULL,
  seated text[] NOT NULL,
  owing text[] NOT NULL,
  removed text[] NOT NULL,
  signer_id text,
  blockers text[] NOT NULL
);

CREATE TABLE commitments (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  place integer NOT NULL,
  person_id text NOT NULL,
  due text NOT NULL,
  action text,
  PRIMARY KEY (session_id, place)
);
CREATE INDEX ON commitments (person_id, due);

CREATE TABLE decision_terms (
  session_id text PRIMARY KEY REFERENCES streams ON DELETE CASCADE,
  terms tsvector NOT NULL
);
CREATE INDEX ON decision_terms USING gin (terms);
