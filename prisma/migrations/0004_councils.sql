CREATE TABLE councils (
  id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name_key text NOT NULL,
  council jsonb NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  UNIQUE (workspace_id, name_key)
);
