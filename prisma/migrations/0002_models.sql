CREATE TABLE connections (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  provider text NOT NULL,
  encrypted_key text,
  base_url text,
  default_model text,
  context_tokens integer,
  PRIMARY KEY (workspace_id, provider)
);

CREATE TABLE model_checks (
  id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  model text NOT NULL,
  at timestamptz(3) NOT NULL DEFAULT now(),
  input_tokens integer NOT NULL,
  output_tokens integer NOT NULL,
  cost integer,
  failure text
);
CREATE INDEX ON model_checks (workspace_id, at);
