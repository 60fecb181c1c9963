ALTER TABLE guest_passes ADD COLUMN needs_admission boolean NOT NULL DEFAULT false;
