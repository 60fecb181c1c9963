import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ADVICE, releases } from './folders';
import { surfaces } from './surface';
import { flatten } from './surface/flatten';
import { toLines, whatWasLost } from './surface/lines';

let today;
beforeAll(async () => {
  today = await surfaces();
});

for (const release of releases()) {
  test.each(release.list('surface'))(
    `a program written for ${release.version} keeps: %s`,
    (name) => {
      expect(whatWasLost(release.read('surface', `${name}.txt`), today[name]), ADVICE).toEqual([]);
    },
  );
}

describe('a change to a surface', () => {
  const Was = z.object({ size: z.int().max(9), mode: z.enum(['a', 'b']).optional() });
  const linesOf = (way, schema) => toLines(flatten([['it', way, z.toJSONSchema(schema)]]));
  const lostBy = (way, change) => whatWasLost(linesOf(way, Was), linesOf(way, Was.extend(change)));

  test.each([
    ['sent', { more: z.object({ name: z.string() }).optional() }],
    ['sent', { size: z.number().max(10).optional() }],
    ['sent', { mode: z.enum(['a', 'b', 'c']).optional() }],
    ['sent', { mode: z.string().optional() }],
    ['given', { more: z.string() }],
    ['given', { mode: z.enum(['a', 'b']) }],
  ])('passes where it adds to what is %s (%#)', (way, change) => {
    expect(lostBy(way, change)).toEqual([]);
  });

  test.each([
    ['sent', 'it asks for more: needs more', { more: z.string() }],
    ['sent', 'it.size asks for more: at most 8', { size: z.int().max(8) }],
    ['sent', 'it.size asks for more: at least 1', { size: z.int().min(1).max(9) }],
    ['sent', 'it.mode has lost: "b"', { mode: z.enum(['a']).optional() }],
    ['given', 'it.size has lost: always', { size: z.int().optional() }],
    ['given', 'it.size has lost: always', { size: z.int().nullable() }],
    ['given', 'it.size has lost: integer', { size: z.string() }],
  ])('fails where it narrows what is %s: %s', (way, words, change) => {
    expect(lostBy(way, change)).toEqual([words]);
  });

  test('fails where it removes a field', () => {
    const without = linesOf('sent', Was.omit({ mode: true }));
    expect(whatWasLost(linesOf('sent', Was), without)).toEqual(['it.mode is gone']);
  });
});
