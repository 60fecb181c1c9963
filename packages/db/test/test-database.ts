import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { copyTemplate, migrationsFolder } from './templates';

export { migrationsFolder };

/** When set, tests make their databases on this PostgreSQL server instead of embedding them. */
export const serverUrl = process.env.COUNCIL_TEST_DATABASE_URL;

/** An empty place for one test's database: pass `url`, `dataFolder` and `migrationsFolder` on. */
export async function emptyStore(template: 'blank' | 'migrated' = 'blank') {
  const dataFolder = await mkdtemp(join(tmpdir(), 'council-test-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = serverUrl ? Object.assign(new URL(serverUrl), { pathname: name }).href : undefined;
  if (url) await onServer(`CREATE DATABASE ${name}`);
  else copyTemplate(template, dataFolder);

  async function remove() {
    if (url) await onServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    await rm(dataFolder, { recursive: true, force: true });
  }
  return { url, dataFolder, migrationsFolder, remove };
}

async function onServer(sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql);
  await client.end();
}
