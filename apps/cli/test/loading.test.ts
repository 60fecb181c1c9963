import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from './command';

const { bin } = builtCommand();

/** The text of a bundled file, and of all that it imports before it runs. */
function loadedBy(file: string, seen = new Set()): string {
  if (seen.has(file)) return '';
  seen.add(file);
  const text = readFileSync(join(dirname(bin()), '../dist', file), 'utf8');
  const imports = [...text.matchAll(/(?:from|^import) "\.\/(.+\.js)";$/gm)];
  return text + imports.map(([, next]) => loadedBy(next, seen)).join('');
}

test('run and verify start without the database or the server', () => {
  const atStart = loadedBy('main.js');
  const [, backup] = /import\("\.\/(backup-\w+\.js)"\)/.exec(atStart);
  for (const sign of [/from "pg"/, /from "@prisma\//, /^\/\/ .*packages\/api\//m]) {
    expect([sign, sign.test(atStart), sign.test(loadedBy(backup))]).toEqual([sign, false, true]);
  }
});
