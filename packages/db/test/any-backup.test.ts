import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { attempt, damaged, damagedText, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { BadBackup, FORMAT, VERSION } from '../src/backup/format';
import { readBackup } from '../src/backup/read';

const folder = await mkdtemp(join(tmpdir(), 'council-any-backup-'));
afterAll(() => rm(folder, { recursive: true }));

const HEADER = {
  format: FORMAT,
  version: VERSION,
  madeAt: '2030-01-01T00:00:00.000Z',
  migrations: ['0001'],
  secretFingerprint: 'ab',
};
const TABLE = { table: 'people', columns: ['id', 'name'] };
const CONTENT = [TABLE, ['1', 'Zoë'], ['2', null], { sequence: 'ids', value: '2' }];

const asLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const sealed = (text) =>
  text + asLines([{ sha256: createHash('sha256').update(text).digest('hex') }]);
const SOUND = sealed(asLines([HEADER, ...CONTENT]));

/** Every line that the reader gave, or how it refused. */
async function read(bytes) {
  const file = join(folder, 'backup');
  await writeFile(file, bytes);
  const lines = [];
  return attempt(
    async () => [await readBackup(file, undefined, (line) => void lines.push(line)), ...lines],
    (error) => error instanceof BadBackup,
  );
}

async function wholeOrRefused(bytes) {
  const { value, refusal } = await read(bytes);
  if (refusal) return refusal.message;
  expect(value).toEqual([HEADER, ...CONTENT]);
  return 'whole';
}

test('any rows are read back as they were, wherever the chunks end', () => {
  const cell = textOf(['a', '\n', '\u2028', '"', '\\', '🙂'.repeat(3_001), 'é'.repeat(5_001)]);
  const rows = fc.array(fc.array(fc.option(cell), { maxLength: 3 }), { maxLength: 3 });
  return reaching(
    ['same'],
    rows.map((written) => [HEADER, TABLE, ...written]),
    async (lines) => {
      expect(await read(gzipSync(sealed(asLines(lines))))).toEqual({ value: lines });
      return 'same';
    },
    30,
  );
});

test('a backup with any slip in its text is whole, or is refused', () =>
  reaching(
    ['not a backup', 'cannot be read', 'checksum'],
    fc.oneof(
      damagedText(fc.constant(SOUND), textOf(['a', '1', '\n', '"', ',', '[]\n'], 2)),
      fc.nat(SOUND.length).map((length) => SOUND.slice(0, length)),
    ),
    (text) => wholeOrRefused(gzipSync(text)),
    200,
  ));

test('a backup that is cut anywhere, or has any bit flipped, is whole or is refused', () => {
  const sound = gzipSync(SOUND);
  const place = fc.noBias(fc.nat(sound.length - 1));
  return reaching(
    ['cut short', 'damaged'],
    fc.oneof(
      place.map((at) => sound.subarray(0, at)),
      fc.tuple(place, fc.nat(7)).map(([at, bit]) => sound.with(at, sound[at] ^ (1 << bit))),
    ),
    wholeOrRefused,
    100,
  );
});

test('a line of any other shape is refused, though the checksum is right', () =>
  reaching(
    ['was read', 'cannot be read'],
    damaged(fc.constant([HEADER, ...CONTENT])),
    async (lines) => {
      const { value, refusal } = await read(gzipSync(sealed(asLines(lines))));
      if (refusal) return refusal.message;
      const cells = value.filter(Array.isArray).flat();
      expect(cells.filter((cell) => cell !== null && typeof cell !== 'string')).toEqual([]);
      return 'was read';
    },
    100,
  ));

test('a small file that unpacks to one endless row is refused at the limit @thorough', async () => {
  // 10 GB: gzip's members follow one another.
  const endless = Array(1_000).fill(gzipSync(Buffer.alloc(1e7, 'a')));
  const { refusal } = await read(Buffer.concat([gzipSync(`${asLines([HEADER])}["`), ...endless]));
  expect(refusal.message).toBe('it has a row past the limit of 100,000,000 characters');
});

test('a row has at most as many values as a table has columns', async () => {
  const withRow = (length) => read(gzipSync(sealed(asLines([HEADER, Array(length).fill(null)]))));
  expect((await withRow(1_600)).value).toHaveLength(2);
  expect((await withRow(1_601)).refusal.message).toContain('a line cannot be read');
});
