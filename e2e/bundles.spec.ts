import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

test('the expression library is in no script that a browser is sent', () => {
  // The name of its syntax tree's protobuf package, which minifying keeps.
  const withCel = (folder: string) => {
    const root = join(import.meta.dirname, '../apps', folder);
    return readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
      (name) => name.endsWith('.js') && readFileSync(join(root, name), 'utf8').includes('cel.expr'),
    );
  };
  expect(withCel('cli/dist')).not.toEqual([]);
  expect(withCel('web/.next/static')).toEqual([]);
});
