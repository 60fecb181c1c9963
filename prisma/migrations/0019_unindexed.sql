ALTER TABLE streams ADD COLUMN unindexed_from integer;
CREATE INDEX ON streams (unindexed_from) WHERE unindexed_from IS NOT NULL;
