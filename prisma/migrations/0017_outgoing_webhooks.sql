CREATE TABLE outgoing_webhooks (
  id text PRIMARY KEY,
  workspace_id text NOT NULL REFERENCES workspaces ON DELETE CASCADE,
  name text NOT NULL,
  format text NOT NULL,
  topics text[] NOT NULL,
  encrypted_target text NOT NULL,
  paused boolean NOT NULL DEFAULT false,
  created_at timestamptz(3) NOT NULL,
  lease text,
  leased_until timestamptz(3)
);
CREATE INDEX ON outgoing_webhooks (workspace_id);

CREATE TYPE delivery_status AS ENUM ('pending', 'delivered', 'failed');

CREATE TABLE deliveries (
  id text PRIMARY KEY,
  webhook_id text NOT NULL REFERENCES outgoing_webhooks ON DELETE CASCADE,
  topic text NOT NULL,
  session_id text REFERENCES streams ON DELETE CASCADE,
  review_date text,
  at timestamptz(3) NOT NULL,
  status delivery_status NOT NULL DEFAULT 'pending',
  due_at timestamptz(3) NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  attempted_at timestamptz(3),
  http_status integer,
  cause text,
  UNIQUE (session_id, webhook_id, review_date)
);
CREATE INDEX ON deliveries (webhook_id, at);
CREATE INDEX ON deliveries (status, due_at);
