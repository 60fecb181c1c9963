CREATE TABLE installation (
  id integer PRIMARY KEY CHECK (id = 1),
  secret_fingerprint text NOT NULL,
  setup_token_hash text
);

CREATE TABLE people (
  id text PRIMARY KEY,
  name text NOT NULL,
  email text UNIQUE,
  password_hash text
);

CREATE TABLE workspaces (
  id text PRIMARY KEY,
  name text NOT NULL,
  sample boolean NOT NULL DEFAULT false
);

CREATE TYPE role AS ENUM ('admin', 'member', 'viewer');

CREATE TABLE memberships (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  person_id text NOT NULL REFERENCES people,
  role role NOT NULL,
  joined_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (workspace_id, person_id)
);
CREATE INDEX ON memberships (person_id);

CREATE TABLE invitations (
  id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  email text NOT NULL,
  role role NOT NULL,
  token_hash text NOT NULL UNIQUE,
  expires_at timestamptz(3) NOT NULL,
  UNIQUE (workspace_id, email)
);
