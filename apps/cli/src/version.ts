import { readFileSync } from 'node:fs';
import { z } from 'zod';

/** The same from `src` and from `dist`, in a checkout and in the package. */
const MANIFEST = new URL('../../../package.json', import.meta.url);

export const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(MANIFEST, 'utf8')));
