ALTER TABLE streams ADD COLUMN unindexed_from integer;
CREATE INDEX ON streams (workspace_id) WHERE unindexed_from IS NOT NULL;
