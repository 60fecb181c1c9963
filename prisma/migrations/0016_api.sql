CREATE TABLE api_tokens (
  id text PRIMARY KEY,
  workspace_id text NOT NULL,
  person_id text NOT NULL,
  name text NOT NULL,
  token_hash text NOT NULL UNIQUE,
  ending text NOT NULL,
  scopes text[] NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  expires_at timestamptz(3),
  last_used_at timestamptz(3),
  -- Someone who is removed and later invited back must not find their old tokens working.
  FOREIGN KEY (workspace_id, person_id) REFERENCES memberships ON DELETE CASCADE
);
CREATE INDEX ON api_tokens (workspace_id, person_id);

CREATE TABLE convenings (
  session_id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  key text,
  digest text NOT NULL,
  at timestamptz(3) NOT NULL,
  UNIQUE (workspace_id, key)
);
CREATE INDEX ON convenings (workspace_id, digest);
