import { fileURLToPath } from 'node:url';

/** This file is as deep in `src` as its bundle is in `dist`. */
export const migrationsFolder = fileURLToPath(
  new URL('../../../prisma/migrations', import.meta.url),
);
