import { describe, expect, test } from 'vitest';
import { extractText } from '../src/extract-text';
import { gapNoteIn } from '../src/rules';
import { docx, JAPANESE, pdf, PICTURE, typed, word } from './samples';

const read = (format, content) => extractText(format, Buffer.from(content));
const refusal = (format, content) =>
  read(format, content).then(
    (text) => `not refused: ${text}`,
    ({ id, message }) => `${id}: ${message}`,
  );
const fromWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

describe('text', () => {
  const notes = '# Café 🎉\n\n- one  \n  - two';

  test('is kept as written, whatever saved it', async () => {
    for (const saved of [notes, fromWindows(notes), `\n${notes.replaceAll('\n', '\r')}\n\n`]) {
      expect(await read('text', saved)).toBe(notes);
    }
  });

  test('loses a stray NUL, which Postgres cannot store', async () => {
    expect(await read('text', 'Launch\0 now')).toBe('Launch now');
  });

  test('may fill the brief, and no more', async () => {
    expect(await read('text', 'é'.repeat(200_000))).toHaveLength(200_000);
    expect(await refusal('text', 'é'.repeat(200_001))).toMatch(
      'file-oversized: has 200,001 characters; the limit for the whole brief is 200,000.',
    );
  });
});

describe.each(['text', 'csv', 'vtt'])('%s', (format) => {
  test.each(['latin1', 'utf16le'])('in %s is refused', async (encoding) => {
    for (const text of ['WEBVTT café', ...(encoding === 'utf16le' ? ['WEBVTT'] : [])]) {
      expect(await refusal(format, Buffer.from(text, encoding))).toMatch(/^file-not-utf8/);
    }
  });

  test('with nothing in it is refused', async () => {
    for (const text of ['', fromWindows(' \n\n')]) {
      expect(await refusal(format, text)).toMatch(/^file-empty/);
    }
  });
});

describe('CSV', () => {
  const clean = 'Plan,Price,Note\nTeam,"1,5",a; b\nFree,0,\n';
  const table =
    '| Plan | Price | Note |\n| --- | --- | --- |\n| Team | 1,5 | a; b |\n| Free | 0 |  |';

  test.each(
    Object.entries({
      clean,
      'from Windows': fromWindows(clean),
      'with mixed line ends': clean.replace('\n', '\r\n'),
      'with semicolons': 'Plan;Price;Note\nTeam;1,5;"a; b"\nFree;0;',
      'with tabs': 'Plan\tPrice\tNote\nTeam\t1,5\ta; b\nFree\t0',
      'with a sep= line': fromWindows('sep=^\nPlan^Price^Note\nTeam^1,5^a; b\nFree^0^'),
      'quoted throughout': '"Plan","Price","Note"\n"Team","1,5","a; b"\n"Free","0",""',
      'with spaces': 'Plan, Price, Note \nTeam, "1,5", a; b\nFree , 0, ',
      'with blank rows': '\nPlan,Price,Note\n\nTeam,"1,5",a; b\n,,\nFree,0,\n,,\n\n',
      'with margins': ',Plan,Price,Note,,\n,Team,"1,5",a; b,,\n,Free,0,,,',
    }),
  )('%s is the same table', async (_, saved) => {
    expect(await read('csv', saved)).toBe(table);
  });

  test.each([
    `"Prices, March"\n${clean}`,
    `"Prices, March",,\n,,\n${clean}`,
    `Prices, March\n\n${clean}`,
    'Prices, March\nPlan;Price;Note\nTeam;1,5;"a; b"\nFree;0;',
  ])('keeps a title as a title: %j', async (saved) => {
    expect(await read('csv', saved)).toBe(`Prices, March\n\n${table}`);
  });

  test.each([
    ['Price\n1,5\n2,5', '| Price |\n| --- |\n| 1,5 |\n| 2,5 |'],
    ['View\nGood, but slow\nFine', '| View |\n| --- |\n| Good, but slow |\n| Fine |'],
    ['Year,Seats\n2024,5', '| Year | Seats |\n| --- | --- |\n| 2024 | 5 |'],
    [',Q1\nEU,007', '|  | Q1 |\n| --- | --- |\n| EU | 007 |'],
    [
      'A,,B\n1,2,3,4,5,6',
      '| A |  | B |  |  |  |\n| --- | --- | --- | --- | --- | --- |\n| 1 | 2 | 3 | 4 | 5 | 6 |',
    ],
    ['A,B\n1,2,3', '| A | B |  |\n| --- | --- | --- |\n| 1 | 2 | 3 |'],
    ['A,B\n"x\ny","p|""q"""', '| A | B |\n| --- | --- |\n| x<br>y | p\\|"q" |'],
  ])('keeps every cell of %j in its place', async (saved, expected) => {
    expect(await read('csv', saved)).toBe(expected);
  });

  test('of a million rows is refused at the row that passes the limit', async () => {
    expect(await refusal('csv', 'ab,cd\n'.repeat(1e6))).toMatch(/^file-oversized.* by row 20,001;/);
  });

  test('with a quote left open is refused with its row', async () => {
    expect(await refusal('csv', 'A,B\n1,2\n3,"four\n5,6')).toMatch(/^file-damaged.* row 3 /);
  });
});

describe('WebVTT', () => {
  const transcript = (...cues) =>
    `WEBVTT\nKind: captions\n\nNOTE by a recorder\n\n${cues
      .map((cue, n) => `7f3a/${n}-0\n00:00:0${n}.000 --> 00:00:09.000 align:start\n${cue}\n`)
      .join('\n')}`;
  const voices = transcript(
    '<v Ren&#233;e Roy>Churn is <b>up</b></v>',
    '<v Ren&#233;e Roy>in Q&amp;A,\nby < 5%.</v><v.loud Omar>Note: wait.</v>',
  );

  test.each(
    Object.entries({
      'voice tags': voices,
      'Windows line ends': fromWindows(voices),
      'spaces on its blank lines': voices.replaceAll('\n\n', '\n \n'),
      'names before colons': transcript(
        'Renée Roy: Churn is up',
        'Renée Roy: in Q&A, by < 5%.',
        'Omar: Note: wait.',
      ),
      'names in brackets': transcript(
        '(Renée Roy)\nChurn is up in Q&A, by < 5%.',
        '(Omar)\nNote: wait.',
      ),
    }),
  )('with %s becomes who said what', async (_, saved) => {
    expect(await read('vtt', saved)).toBe(
      'Renée Roy: Churn is up in Q&A, by < 5%.\nOmar: Note: wait.',
    );
  });

  test('gives nobody the words of a cue that names nobody', async () => {
    expect(await read('vtt', transcript('<v Omar>Yes.', 'No.'))).toBe('Omar: Yes.\nNo.');
  });

  test('is refused rather than losing a cue', async () => {
    for (const timing of ['00:00:01,000 -->', '0:0:1.0 -->', 'soon -->', '00:00:01.000 ->']) {
      expect(await refusal('vtt', voices.replace('00:00:01.000 -->', timing))).toMatch(
        /^file-damaged.* line 11 /,
      );
    }
    expect(await refusal('vtt', 'Omar: Yes.')).toMatch(/^file-damaged.*WEBVTT/);
  });
});

describe('DOCX', () => {
  const { run, paragraph, styled, item, table, cell, picture } = word;
  const plain = (text) => cell(paragraph(text));

  test('keeps its headings, lists and tables', async () => {
    const file = await docx(
      styled('Title', 'Pricing'),
      paragraph('R&amp;D costs 2 * unit_price [net].'),
      `<w:p>${run('Up to ', '<w:b/>')}${run('10')}${run('6', '<w:vertAlign w:val="superscript"/>')}${run(' free', '<w:strike/>')}</w:p>`,
      `<w:p><w:hyperlink r:id="link">${run('Source')}</w:hyperlink></w:p>`,
      styled('Heading2', 'Steps'),
      item(0, 'Meter'),
      item(1, 'Storage'),
      item(0, 'Bill'),
      table(
        [plain('Plan'), plain('Now'), plain('Then')],
        [cell(paragraph('Team') + paragraph('a|b')), plain('10'), plain('12')],
        [cell(paragraph('Total'), '<w:gridSpan w:val="2"/>'), plain('12')],
      ),
      picture('Churn by month'),
    );
    expect((await read('docx', file)).split('\n\n')).toEqual([
      '# Pricing',
      'R&D costs 2 * unit_price [net].',
      'Up to 10^6~~ free~~',
      'Source (https://example.com/?a=1&b=2)',
      '## Steps',
      '1. Meter\n   - Storage\n2. Bill',
      '| Plan | Now | Then |\n| --- | --- | --- |\n| Team<br>a\\|b | 10 | 12 |\n| Total |  | 12 |',
      '[Picture: Churn by month]',
    ]);
  });

  test('is refused with its cause', async () => {
    const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');
    const withStream = (name) => Buffer.concat([compound, Buffer.from(name, 'utf16le')]);
    const whole = await docx(paragraph('Text'));
    expect(await refusal('docx', withStream('EncryptedPackage'))).toMatch(/^file-locked/);
    expect(await refusal('docx', withStream('WordDocument'))).toMatch(/^file-unsupported/);
    expect(await refusal('docx', whole.subarray(0, 300))).toMatch(/^file-damaged/);
    expect(await refusal('docx', await docx(picture('')))).toMatch(/^file-scanned/);
    expect(await refusal('docx', await docx(paragraph('')))).toMatch(/^file-empty/);
  });
});

describe('PDF', () => {
  const lines = ['Usage pricing would start in March.', 'Support expects more tickets.'];
  const page = typed(...lines);
  const text = lines.join('\n');

  test('keeps its lines and pages', async () => {
    expect(await read('pdf', pdf([page, page]))).toBe(`[Page 1]\n${text}\n\n[Page 2]\n${text}`);
  });

  test('says first which pages may be scans, stamped or not', async () => {
    expect(await read('pdf', pdf([page, PICTURE, `${PICTURE} ${typed('3')}`]))).toBe(
      `[Little or no text on pages 2, 3 of 3. Scans and pictures are not read.]\n\n[Page 1]\n${text}\n\n[Page 2]\n\n[Page 3]\n3`,
    );
  });

  test('says so when a font’s text cannot be read, and is refused if that is all', async () => {
    const mixed = await read('pdf', pdf([`${page} ${JAPANESE}`]));

    expect(gapNoteIn(mixed)).toMatch(/^Some text is left out, .* Japanese/);
    expect(mixed).toContain(text);
    expect(await refusal('pdf', pdf([JAPANESE]))).toMatch(/^file-unsupported: .* Japanese/);
  });

  test('of a few words is not taken for a scan', async () => {
    expect(await read('pdf', pdf([typed('Launch.')]))).toContain('Launch.');
  });

  test('is refused with its cause', async () => {
    const stamped = `${PICTURE} ${typed('Scanned with a phone')}`;
    const full = typed(...Array(60).fill('n'.repeat(85)));
    expect(await refusal('pdf', pdf([PICTURE, PICTURE]))).toMatch(/^file-scanned/);
    expect(await refusal('pdf', pdf([stamped]))).toMatch(/^file-scanned/);
    expect(await refusal('pdf', pdf([page], { locked: true }))).toMatch(/^file-locked/);
    expect(await refusal('pdf', pdf([page]).subarray(0, 400))).toMatch(/^file-damaged/);
    expect(await refusal('pdf', '<html>Sign in</html>')).toMatch(/^file-damaged/);
    expect(await refusal('pdf', pdf(['']))).toMatch(/^file-empty/);
    expect(await refusal('pdf', pdf(Array(50).fill(full)))).toMatch(
      /^file-oversized.*page 39 of 50/,
    );
  });
});

test('a Word document says that its equations are left out', async () => {
  const math = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';
  const equation = `<m:oMath ${math}><m:r><m:t>a+b</m:t></m:r></m:oMath>`;

  const text = await read('docx', await docx(`<w:p>${word.run('Margin is')}${equation}</w:p>`));

  expect(gapNoteIn(text)).toBe('Some text is left out, since equations are not read.');
  expect(text).toMatch(/\nMargin is$/);
});
