CREATE TABLE model_tiers (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  tier text NOT NULL,
  model text NOT NULL,
  PRIMARY KEY (workspace_id, tier)
);
