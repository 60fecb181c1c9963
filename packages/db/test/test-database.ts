import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { inject } from 'vitest';

export const migrationsFolder = fileURLToPath(
  new URL('../../../prisma/migrations', import.meta.url),
);

/** When set, tests make their databases on this PostgreSQL server instead of embedding them. */
export const serverUrl = process.env.COUNCIL_TEST_DATABASE_URL;

/** An empty place for one test's database: pass `url`, `dataFolder` and `migrationsFolder` on. */
export async function emptyStore() {
  const dataFolder = await mkdtemp(join(tmpdir(), 'council-test-'));
  const url = serverUrl ? await createDatabase(serverUrl) : undefined;
  if (!url) await cp(inject('blankPostgres'), join(dataFolder, 'postgres'), { recursive: true });
  const remove = () => rm(dataFolder, { recursive: true, force: true });
  return { url, dataFolder, migrationsFolder, remove };
}

async function createDatabase(server: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return Object.assign(new URL(server), { pathname: name }).href;
}
