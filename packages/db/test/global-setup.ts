import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    blankPostgres: string;
  }
}

/** Initialising Postgres takes seconds, so tests copy one blank folder, kept until the next install. */
export default async function setup(project: TestProject) {
  const cache = fileURLToPath(new URL('../../../node_modules/.cache/council', import.meta.url));
  const blank = `${cache}/blank-postgres`;
  if (!existsSync(blank)) {
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(`${blank}-`);
    await (await PGlite.create(draft)).close();
    await rename(draft, blank);
  }
  project.provide('blankPostgres', blank);
}
