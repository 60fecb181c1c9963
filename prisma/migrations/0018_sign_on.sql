ALTER TABLE people
  ADD COLUMN password_from_operator boolean NOT NULL DEFAULT false,
  ADD COLUMN sign_ins_ended_at timestamptz(3);
CREATE INDEX ON people (sign_ins_ended_at);

CREATE TABLE identities (
  issuer text NOT NULL,
  subject text NOT NULL,
  person_id text NOT NULL REFERENCES people,
  PRIMARY KEY (issuer, subject),
  UNIQUE (person_id, issuer)
);

ALTER TABLE workspaces ADD COLUMN newcomer_role role;

-- Those that name no maker cannot be told from a removed admin's.
DELETE FROM invitations;
ALTER TABLE invitations
  ADD COLUMN invited_by text NOT NULL,
  ADD FOREIGN KEY (workspace_id, invited_by) REFERENCES memberships ON DELETE CASCADE;
