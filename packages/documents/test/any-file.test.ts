import { cleanText } from '@council/engine/view';
import { attempt, damagedText, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractText } from '../src/extract-text';
import { Unreadable } from '../src/unreadable';

/** "was read", or the words of the refusal. Any other exception fails the property. */
async function outcomeOf(format, file) {
  const { value: text, refusal } = await attempt(
    () => extractText(format, Buffer.from(file)),
    (error) => error instanceof Unreadable,
  );
  if (refusal) return refusal.message;
  expect(text).toBe(cleanText(text));
  return 'was read';
}

test('any bytes are text that can be stored, or are refused', () =>
  reaching(
    ['was read', 'is empty', 'is not UTF-8'],
    fc.oneof(fc.uint8Array(), textOf(['a', '\r\n', '\r', '\ufeff', ' '])),
    (file) => outcomeOf('text', file),
  ));

test('any mix of cells, quotes and delimiters is a table, or is refused', () =>
  reaching(
    ['was read', 'is empty', 'is not closed'],
    fc
      .tuple(
        fc.oneof(
          fc.constant(''),
          textOf([';', '"', ' ', '\t', 'é'], 1).map((one) => `sep=${one}\n`),
        ),
        textOf(['a', '1,5', ',', ';', '\t', '|', '"', '""', '\n', '\r\n', ' '], 20),
      )
      .map((parts) => parts.join('')),
    (file) => outcomeOf('csv', file),
    500,
  ));

test('a table is the same whatever its delimiter, line ends and byte-order mark', () => {
  const cell = textOf(['a', '7', ',', ';', '"', ' ', '\n'], 3).map((text) => `x${text}x`);
  const row = fc.array(cell, { minLength: 3, maxLength: 3 });
  const saved = (rows, delimiter, end) =>
    rows.map((cells) => cells.map((one) => `"${one.replaceAll('"', '""')}"`).join(delimiter) + end);
  const read = (lines) => extractText('csv', Buffer.from(lines.join('')));
  return reaching(
    ['same'],
    fc.tuple(fc.array(row, { minLength: 2, maxLength: 4 }), fc.constantFrom(',', ';', '\t', '|')),
    async ([rows, delimiter]) => {
      const table = await read(['\ufeff', ...saved(rows, delimiter, '\r\n')]);
      expect(table).toBe(await read(['sep=,\n', ...saved(rows, ',', '\n')]));
      expect(table.split('\n')).toHaveLength(rows.length + 1);
      return 'same';
    },
  );
});

test('a semicolon in a quoted cell of every row is not taken for the delimiter', async () => {
  expect(await extractText('csv', Buffer.from('Owner,"To;Cc"\nSales,"a;b"\n'))).toBe(
    '| Owner | To;Cc |\n| --- | --- |\n| Sales | a;b |',
  );
});

test('a transcript with any slip is read, or is refused by its line', () => {
  const sound =
    'WEBVTT\n\n1\n00:01.000 --> 00:02.000 align:start\n<v Ana>We wait.</v>\n\nNOTE a\n\n00:02.000 --> 00:03.000\nBo: No &amp; no.\n';
  const slips = ['\n', '-->', ':', '<', '<v ', '&', '&#0;', '99', ' ', 'STYLE\n', ' line:', ','];
  return reaching(
    ['was read', 'does not begin with WEBVTT', 'the cue near line'],
    damagedText(fc.constant(sound), textOf(slips, 3)),
    (file) => outcomeOf('vtt', file),
    1_000,
  );
});
