import type pg from 'pg';
import { connect } from '../connect';
import { startPostgres } from '../database';
import { CannotOpenDatabase } from '../errors';
import { appliedMigrations, firstUnknown, knownMigrations, migrateWithin } from '../migrations';
import type { Place } from '../postgres';
import { quote, tablesIn } from './catalogue';
import { BadBackup, type BackupHeader } from './format';
import { loadRows } from './load';
import { inTransaction } from './transaction';

/** Refuses a backup from a later release, and gives the migrations that an earlier one lacks. */
export async function migrationsAfter(
  { migrations }: BackupHeader,
  migrationsFolder: string,
): Promise<string[]> {
  const known = await knownMigrations(migrationsFolder);
  const unknown = firstUnknown(migrations, known);
  if (!unknown) return known.slice(migrations.length);
  throw new BadBackup(
    `it is from a later release of Council: it has the migration ${unknown}. Upgrade Council, and restore it then`,
  );
}

/**
 * Builds the schema that a checked backup had, fills it, and migrates it to this release. It is one
 * transaction, so a restore that fails or is stopped leaves the database as it was.
 */
export async function restoreBackup(
  place: Place,
  file: string,
  header: BackupHeader,
  signal?: AbortSignal,
): Promise<{ leftOut: string[] }> {
  const later = await migrationsAfter(header, place.migrationsFolder);
  const { pool, close } = connect(await startPostgres(place));
  return inTransaction(pool, 'READ WRITE', async (client) => {
    const applied = await appliedMigrations(client);
    await requireEmpty(client, place, applied, header);
    await migrateWithin(client, place.migrationsFolder, header.migrations.slice(applied.length));
    const leftOut = await loadRows(client, file, signal);
    await migrateWithin(client, place.migrationsFolder, later);
    signal?.throwIfAborted();
    return { leftOut };
  }).finally(close);
}

/** One that a server has started on, and that nobody has used, counts as empty. */
async function requireEmpty(
  client: pg.ClientBase,
  { url, dataFolder }: Place,
  applied: string[],
  { migrations }: BackupHeader,
): Promise<void> {
  const refuse = (why: string) =>
    new CannotOpenDatabase(
      url
        ? `The database at DATABASE_URL is not empty: ${why}. Create a new database, and name it in DATABASE_URL.`
        : `The database in ${dataFolder} is not empty: ${why}. Move its folder named "postgres" aside, or set COUNCIL_DATA_DIR to a new folder.`,
    );
  for (const { name } of await tablesIn(client)) {
    if (applied.length === 0) throw refuse(`it has a table named ${name}`);
    if (name === 'installation') continue;
    const { rowCount } = await client.query(`SELECT 1 FROM ${quote(name)} LIMIT 1`);
    if (rowCount) throw refuse(`its table ${name} has rows`);
  }
  if (firstUnknown(applied, migrations)) {
    throw refuse('it has the tables of a later release than the backup’s');
  }
}
