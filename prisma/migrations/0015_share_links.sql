CREATE TABLE share_links (
  id text PRIMARY KEY,
  session_id text NOT NULL REFERENCES streams ON DELETE CASCADE,
  workspace_id text NOT NULL,
  person_id text NOT NULL,
  token_hash text NOT NULL UNIQUE,
  ending text NOT NULL,
  label text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  expires_at timestamptz(3),
  -- Someone who is removed from a workspace must not keep a way to its records.
  FOREIGN KEY (workspace_id, person_id) REFERENCES memberships ON DELETE CASCADE
);
CREATE INDEX ON share_links (session_id);
