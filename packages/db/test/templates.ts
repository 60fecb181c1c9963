// Initialising and migrating Postgres take seconds, so both are done once, before any test.
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const migrationsFolder = inCheckout('prisma/migrations');

const digest = createHash('sha256');
for (const name of readdirSync(migrationsFolder).toSorted()) {
  digest.update(name).update(readFileSync(join(migrationsFolder, name)));
}

/** Kept until the next install, or the next change to a migration. */
const TEMPLATES = inCheckout(`node_modules/.cache/council/postgres-${digest.digest('hex')}`);

export default async function makeTemplates() {
  if (existsSync(TEMPLATES)) return;
  const { default: pg } = await import('pg');
  const { startEmbedded } = await import('../src/embedded');
  const { migrate } = await import('../src/migrations');
  await mkdir(join(TEMPLATES, '..'), { recursive: true });
  const draft = await mkdtemp(`${TEMPLATES}-`);

  await (await startEmbedded(join(draft, 'blank'))).release();
  // Each start clears this memory, 128 MB by default, and no test fills it.
  appendFileSync(join(draft, 'blank/postgres/postgresql.conf'), 'shared_buffers = 16MB\n');

  cpSync(join(draft, 'blank'), join(draft, 'migrated'), { recursive: true });
  const postgres = await startEmbedded(join(draft, 'migrated'));
  const pool = new pg.Pool(postgres.pool);
  await migrate(pool, migrationsFolder);
  await pool.end();
  await postgres.release();
  await rename(draft, TEMPLATES);
}

/** Gives a data folder an embedded Postgres with no rows in it and, if `blank`, no tables either. */
export function copyTemplate(template: 'blank' | 'migrated', dataFolder: string) {
  // A thousand small files, which the asynchronous copy spends three times as much on.
  cpSync(join(TEMPLATES, template, 'postgres'), join(dataFolder, 'postgres'), { recursive: true });
}
