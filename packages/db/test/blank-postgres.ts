import { appendFileSync, cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BLANK = fileURLToPath(
  new URL('../../../node_modules/.cache/council/blank-postgres', import.meta.url),
);

/** Initialising Postgres takes seconds, so it is done once, before any test, and kept until the next install. */
export default async function setup() {
  if (existsSync(BLANK)) return;
  const { PGlite } = await import('@electric-sql/pglite');
  await mkdir(dirname(BLANK), { recursive: true });
  const draft = await mkdtemp(`${BLANK}-`);
  await (await PGlite.create(draft)).close();
  await rename(draft, BLANK);
}

/** Gives a data folder an embedded Postgres with nothing in it, not even the migrations. */
export function copyBlankPostgres(dataFolder: string) {
  const files = join(dataFolder, 'postgres');
  // A thousand small files, which the asynchronous copy spends three times as much on.
  cpSync(BLANK, files, { recursive: true });
  // Each start clears this memory, 128 MB by default, and no test fills it.
  appendFileSync(join(files, 'postgresql.conf'), 'shared_buffers = 16MB\n');
}
