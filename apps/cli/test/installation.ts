import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyStore, migrationsFolder } from '@council/db/testing';
import { onTestFinished } from 'vitest';
import { copyTemplate } from '../../../packages/db/test/templates';
import { visitDatabase } from '@council/db';

export * from '../../../packages/api/test/harness';

/** An embedded database, even where the other tests run on PostgreSQL. */
export async function embeddedStore() {
  const dataFolder = await mkdtemp(join(tmpdir(), 'council-test-'));
  copyTemplate('blank', dataFolder);
  const remove = () => rm(dataFolder, { recursive: true, force: true });
  return { dataFolder, migrationsFolder, remove };
}

/** For one test: on PostgreSQL where the tests have a server, and otherwise embedded. */
export async function ownStore() {
  const store = await emptyStore();
  onTestFinished(store.remove);
  return store;
}

export const envOf = ({ url, dataFolder }) => ({ COUNCIL_DATA_DIR: dataFolder, DATABASE_URL: url });

export const query = (store, sql) =>
  visitDatabase(store, async ({ pool }) => (await pool.query(sql)).rows);

/** Every row of every table as Postgres prints it, with the keys, triggers and sequences. */
export const everythingIn = (store) =>
  visitDatabase(store, async ({ pool }) => {
    const lines = async (sql) =>
      (await pool.query({ text: sql, rowMode: 'array' })).rows.map(String).toSorted();
    const found = {
      keys: await lines(`
        SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE contype IN ('f', 'p', 'u') AND connamespace = 'public'::regnamespace`),
      triggers: await lines('SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal'),
      sequences: await lines(`
        SELECT sequencename, last_value FROM pg_sequences WHERE sequencename !~ '^migrations'`),
    };
    for (const table of await lines(
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
    )) {
      const row = table === 'migrations' ? 'name' : 'every::text';
      found[table] = await lines(`SELECT ${row} FROM "${table}" AS every`);
    }
    return found;
  });
