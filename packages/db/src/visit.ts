import { existsSync } from 'node:fs';
import { z } from 'zod';
import { connect, type Connected } from './connect';
import { startPostgres } from './database';
import { anotherSecret, NoDatabase } from './errors';
import { reachServer } from './external';
import { appliedMigrations, knownMigrations, requireKnown } from './migrations';
import { embeddedFiles, type Place } from './postgres';
import { select, type Queryable } from './select';

export type { Connected };

/**
 * Works on the database as it stands: nothing is created or migrated. A server may be running on
 * PostgreSQL meanwhile, but the embedded database is refused while one has it.
 */
export async function visitDatabase<Result>(
  place: Place,
  work: (database: Connected) => Promise<Result>,
): Promise<Result> {
  if (!place.url && !existsSync(embeddedFiles(place.dataFolder))) throw noDatabase(place);
  const database = connect(await (place.url ? reachServer(place.url) : startPostgres(place)));
  return work(database).finally(database.close);
}

const noDatabase = ({ url, dataFolder }: Place) =>
  new NoDatabase(
    url
      ? 'The database at DATABASE_URL holds no Council installation. Set DATABASE_URL as the server has it.'
      : `There is no Council database in ${dataFolder}. Set COUNCIL_DATA_DIR or DATABASE_URL as the server has it.`,
  );

export interface Installation {
  migrations: string[];
  secretFingerprint: string;
}

const Row = z.object({ secret_fingerprint: z.string() });

/** What a database of any release says of itself. */
export async function readInstallation(db: Queryable, place: Place): Promise<Installation> {
  const migrations = await appliedMigrations(db);
  const [row] = migrations.length > 0 ? await select(db, Row, 'SELECT * FROM installation') : [];
  if (!row) throw noDatabase(place);
  return { migrations, secretFingerprint: row.secret_fingerprint };
}

/** Refuses a database that this release and secret cannot open, and gives the migrations that it lacks. */
export async function pendingMigrations(
  db: Queryable,
  place: Place,
  secretFingerprint: string,
): Promise<string[]> {
  const found = await readInstallation(db, place);
  const known = await knownMigrations(place.migrationsFolder);
  requireKnown(found.migrations, known);
  if (found.secretFingerprint !== secretFingerprint) throw anotherSecret();
  return known.slice(found.migrations.length);
}
