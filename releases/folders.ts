import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { migrationsFolder } from '@council/db/testing';

const HERE = fileURLToPath(new URL('.', import.meta.url));

export function releaseOf(version: string) {
  const path = (...names: string[]) => join(HERE, version, ...names);
  return {
    version,
    path,
    read: (...names: string[]) => readFileSync(path(...names), 'utf8'),
    /** The files in one of its folders, without their endings. */
    list: (folder: string) => readdirSync(path(folder)).map((file) => file.replace(/\.\w+$/, '')),
  };
}

export const releases = () =>
  readdirSync(HERE)
    .filter((name) => /^\d/.test(name))
    .map(releaseOf);

export const ADVICE =
  'Later releases must keep this. If that one is not out yet, save it again with `npm run release:save`';

/** In order, as `sha256sum` lists them. */
export const migrationDigests = (): string[] =>
  readdirSync(migrationsFolder)
    .toSorted()
    .map((file) => {
      const sql = readFileSync(join(migrationsFolder, file));
      return `${createHash('sha256').update(sql).digest('hex')}  ${file}`;
    });
