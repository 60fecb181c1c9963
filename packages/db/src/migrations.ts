import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { runner } from 'node-pg-migrate';
import type pg from 'pg';
import { z } from 'zod';
import { CannotOpenDatabase } from './errors';
import { select, type Queryable } from './select';

export const MIGRATIONS_TABLE = 'migrations';

const RUNNER = {
  direction: 'up',
  migrationsTable: MIGRATIONS_TABLE,
  advisoryLockMode: 'wait',
  log: () => {},
} as const;

export async function migrate(pool: pg.Pool, dir: string): Promise<void> {
  // The runner passes over applied migrations that come after the last of its own.
  requireKnown(await appliedMigrations(pool), await knownMigrations(dir));
  const dbClient = await pool.connect();
  try {
    await runner({ ...RUNNER, dbClient, dir, singleTransaction: true });
  } finally {
    dbClient.release();
  }
}

/** Runs the next migrations in the caller's transaction, which the runner itself would commit. */
export async function migrateWithin(dbClient: pg.ClientBase, dir: string, names: string[]) {
  for (const name of names) await dbClient.query(await readFile(join(dir, `${name}.sql`), 'utf8'));
  await runner({ ...RUNNER, dbClient, dir, count: names.length, fake: true });
}

/** This release's, in order. */
export async function knownMigrations(dir: string): Promise<string[]> {
  const files = (await readdir(dir)).filter((file) => file.endsWith('.sql'));
  return files.map((file) => basename(file, '.sql')).toSorted();
}

/** A database's, in order. It has none until a server has started on it. */
export async function appliedMigrations(db: Queryable): Promise<string[]> {
  const { rowCount } = await db.query(
    `SELECT 1 WHERE to_regclass('installation') IS NOT NULL AND to_regclass($1) IS NOT NULL`,
    [MIGRATIONS_TABLE],
  );
  if (!rowCount) return [];
  const Row = z.object({ name: z.string() });
  const rows = await select(db, Row, `SELECT name FROM ${MIGRATIONS_TABLE} ORDER BY run_on, id`);
  return rows.map(({ name }) => name);
}

/** The first of these that this release does not have in the same place. */
export const firstUnknown = (names: string[], known: string[]): string | undefined =>
  names.find((name, at) => name !== known[at]);

export function requireKnown(applied: string[], known: string[]): void {
  const unknown = firstUnknown(applied, known);
  if (!unknown) return;
  throw new CannotOpenDatabase(
    `This database is from a later release of Council: it has the migration ${unknown}. Upgrade Council.`,
  );
}
