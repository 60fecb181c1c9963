import { z } from 'zod';

/**
 * A backup is gzipped lines of JSON, as docs/operators/backups.md sets out. Every later release must open
 * what an earlier one wrote, so a change here is a new version, read beside the old.
 */
export const FORMAT = 'council-backup';
export const VERSION = 1;

/** The file cannot be restored. The message reads on from its name. */
export class BadBackup extends Error {
  override readonly name = 'BadBackup';
}

/** All that a header of any version is sure to have. */
export const Versioned = z.object({ format: z.literal(FORMAT), version: z.int() });

export const BackupHeader = Versioned.extend({
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  secretFingerprint: z.string(),
});
export type BackupHeader = z.infer<typeof BackupHeader>;

/** Each value as Postgres writes it in text, which keeps every type exact. */
export const Row = z.array(z.string().nullable());
export type Row = z.infer<typeof Row>;

/** The rows that follow are this table's. */
export const TableStart = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableStart = z.infer<typeof TableStart>;

export const Sequence = z.object({ sequence: z.string(), value: z.string() });

/** Of every byte before its own line. */
export const End = z.object({ sha256: z.string() });

export const Content = z.union([Row, TableStart, Sequence]);
export type Content = z.infer<typeof Content>;
