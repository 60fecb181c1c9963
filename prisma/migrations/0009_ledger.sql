CREATE TYPE stream_kind AS ENUM ('session', 'ledger');

ALTER TABLE streams ADD COLUMN kind stream_kind NOT NULL DEFAULT 'session';
