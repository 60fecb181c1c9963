import { once } from 'node:events';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { docx, pdf, typed, word } from '@council/documents/testing';
import { examplesIn } from '@council/testing';
import { beforeAll, describe, test } from 'vitest';
import { builtCommand, ROOT } from './command';

const { council, folders, save, shell, start } = builtCommand();
const NOTES = 'Margins fall by four points, and every customer’s bill may change.';
const RECORD = '--rounds 1 --format record';

beforeAll(async () => {
  const files = {
    'notes.md': `\uFEFF${NOTES}\r\n`,
    'costs.csv': 'Item;Cost\r\nBilling;40\r\n',
    'plan.docx': await docx(word.paragraph('The plan in Word.')),
    'plan.pdf': pdf([typed('The plan as a PDF, with more than forty characters on its page.')]),
    'change.diff': '+ a line',
    'empty.txt': '',
    'Is this a file?': 'question: From the file?',
    'pricing.yaml': await readFile(join(ROOT, 'examples/pricing.yaml')),
  };
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(folders.scratch, name), content);
  }
  await cp(join(ROOT, 'examples'), join(folders.scratch, 'examples'), { recursive: true });
});

/** What the session was opened with. */
function openedIn({ stdout }) {
  const [{ parts, data }] = JSON.parse(stdout).events;
  return {
    ...data,
    ...Object.fromEntries(Object.entries(parts).map(([name, { value }]) => [name, value])),
  };
}

describe.concurrent('a question', () => {
  test.for([
    ['"A/B test or not?"', 'A/B test or not?', 'Question: A/B'],
    ['"Plan the migration."', 'Plan the migration.', 'Question: Plan'],
    ['--question pricing.yml', 'pricing.yml', 'Seats: '],
    ['"Is this a file?"', 'From the file?', 'Seats: '],
    ['- < "Is this a file?"', 'From the file?', 'Seats: '],
    ['pricing.yaml --question Now', 'Now', 'Seats: '],
  ] as const)('is found in %s', async ([words, question, told], { expect }) => {
    const result = await shell(`council run ${words} ${RECORD}`);
    expect(openedIn(result)).toMatchObject({ question, settings: { maxRounds: 1 } });
    expect(result.stderr.slice(0, told.length)).toBe(told);
  });

  test.for(['pricng', 'pricing yaml', 'my pricing council.yml', 'councils/the pricing one'])(
    'is not made of the mistyped name %s',
    async (name, { expect }) => {
      const { code, stdout, stderr } = await council(['run', name]);
      expect([code, stdout]).toEqual([2, '']);
      expect(stderr).toMatch(new RegExp(`^${name}: there is no such file\n.*--question`));
    },
  );
});

describe.concurrent('a brief', () => {
  test('from standard input is added to the file’s', async ({ expect }) => {
    const file = await save({ question: 'Q', brief: 'First.' });
    const result = await shell(`cat notes.md | council run ${file} --brief - ${RECORD}`);
    expect(openedIn(result).brief).toBe(`First.\n\n${NOTES}`);
  });

  test('in documents is read as the app reads them', async ({ expect }) => {
    const briefs = '--brief notes.md --brief ./costs.csv --brief plan.docx --brief plan.pdf';
    expect(openedIn(await shell(`council run Go? ${briefs} ${RECORD}`)).attachments).toEqual([
      { name: 'notes.md', text: NOTES },
      { name: 'costs.csv', text: expect.stringMatching(/\| Billing +\| 40 +\|/) },
      { name: 'plan.docx', text: 'The plan in Word.' },
      { name: 'plan.pdf', text: expect.stringContaining('The plan as a PDF') },
    ]);
  });

  test('that is piped in and not named is pointed out', async ({ expect }) => {
    const result = await shell(`echo Notes | council run Go? ${RECORD}`);
    expect(openedIn(result).brief).toBe('');
    expect(result.stderr).toContain('add --brief -');
  });

  test('that never ends is refused', async ({ expect }) => {
    const { code, stderr } = await shell('yes | council run Go? --brief -');
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('standard input: the file is over'),
    ]);
  });
});

test.concurrent.for([
  ['Give a question in quotes, or a council file', []],
  ['Put a question in quotes', ['Do', 'we', 'launch?']],
  ['gone.md: there is no such file', ['Go?', '--brief', 'gone.md']],
  ['“empty.txt” is empty', ['Go?', '--brief', 'empty.txt']],
  ['use --brief - < FILE', ['Go?', '--brief', 'change.diff']],
  ['notes.md: it has no named fields', ['notes.md']],
  ['only one file can be -', ['-', '--brief', '-']],
  ['--model: must be PROVIDER/ID', ['pricing.yaml', '--model', 'gpt']],
  ['--rounds: must be a whole number from 1 to 100', ['Go?', '--rounds', '0']],
  ['--rounds: only a Panel has rounds', ['Go?', '--rounds', '2', '--protocol', 'debate']],
  ['the question: has 2,001 characters', [`${'q'.repeat(2_000)}?`]],
] as const)('it exits 2 with “%s” @thorough', async ([words, args], { expect }) => {
  const result = await council(['run', ...args]);
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
});

describe.concurrent('a pipe @thorough', () => {
  test('that closes on the progress costs nothing of the result', async ({ expect }) => {
    const child = start(['run', 'Go?', '--rounds', '1']);
    child.stderr.destroy();
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^# Go\?/)]);
  });

  test.runIf(process.platform === 'linux')('to a full disk is an error', async ({ expect }) => {
    const { code, stderr } = await shell('council run Go? --rounds 1 > /dev/full');
    expect([code, stderr]).toEqual([1, expect.stringMatching(/could not be written: ENOSPC.*\n$/)]);
  });
});

describe.concurrent('the examples run', () => {
  test.for(examplesIn('docs/developers/command-line.md', 'sh'))(
    'in the manual, %#',
    async (lines, { expect }) => {
      const { code, stdout } = await shell(lines);
      expect([code, stdout]).toEqual([
        0,
        expect.stringMatching(/^# What could go wrong|^The log is intact/m),
      ]);
    },
  );

  test('in the help @thorough', async ({ expect }) => {
    const examples = (await council(['run', '--help'])).stdout.match(/^ {2}.*council run .*/gm)!;
    expect(examples).toHaveLength(4);
    expect((await shell(examples.join('\n'))).code).toBe(0);
  });
});
