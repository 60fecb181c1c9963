-- Every amount is in millionths of a US dollar.

CREATE TABLE model_prices (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  model text NOT NULL,
  input integer NOT NULL CHECK (input >= 0),
  output integer NOT NULL CHECK (output >= 0),
  PRIMARY KEY (workspace_id, model)
);

CREATE TABLE monthly_caps (
  workspace_id text PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
  amount bigint NOT NULL CHECK (amount >= 0)
);

CREATE TABLE session_spend (
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  month text NOT NULL,
  model text NOT NULL,
  calls integer NOT NULL,
  unpriced integer NOT NULL,
  cost bigint NOT NULL,
  PRIMARY KEY (session_id, month, model)
);
CREATE INDEX ON session_spend (month);

CREATE TABLE deleted_spend (
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  month text NOT NULL,
  model text NOT NULL,
  calls integer NOT NULL,
  unpriced integer NOT NULL,
  cost bigint NOT NULL,
  PRIMARY KEY (workspace_id, month, model)
);
