import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename } from 'node:fs/promises';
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
export const copyBlankPostgres = (dataFolder: string) =>
  cp(BLANK, join(dataFolder, 'postgres'), { recursive: true });
