CREATE TABLE webhooks (
  workspace_id text PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
  token_hash text NOT NULL,
  token_ending text NOT NULL,
  issued_at timestamptz(3) NOT NULL,
  council_id text NOT NULL
);

CREATE TABLE webhook_rejections (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  cause text NOT NULL,
  count bigint NOT NULL,
  since timestamptz(3) NOT NULL,
  PRIMARY KEY (workspace_id, cause)
);
