CREATE TABLE rule_set_versions (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  set_id text NOT NULL,
  version integer NOT NULL,
  content text NOT NULL,
  changes text[] NOT NULL,
  saved_by text NOT NULL REFERENCES people,
  saved_at timestamptz(3) NOT NULL,
  PRIMARY KEY (workspace_id, set_id, version)
);

CREATE TABLE rule_sets (
  workspace_id text NOT NULL,
  set_id text NOT NULL,
  version integer NOT NULL,
  PRIMARY KEY (workspace_id, set_id),
  FOREIGN KEY (workspace_id, set_id, version) REFERENCES rule_set_versions ON DELETE CASCADE
);
