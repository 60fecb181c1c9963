import { spawn } from 'node:child_process';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Council, exportCouncil } from '@council/engine';
import { describe, test } from 'vitest';
import { finished, ROOT, builtCommand } from './command';

const { council, folders, run, save } = builtCommand();
const refused = (expect, words: string) => ({
  code: 2,
  stdout: '',
  stderr: expect.stringContaining(words),
});

describe.concurrent('bad input exits 2 and names its cause', () => {
  test('every wrong or unknown field, at any depth', async ({ expect }) => {
    const yaml = `
      brief:
      options: [2026]
      seats: [{ name: A, modle: x }, B]
      decision: { rule: most }
      extra: 1`;
    const { code, stderr } = await run(yaml);
    expect(code).toBe(2);
    expect(stderr.match(/(?<=^file-\d+: ).*/gm)).toEqual([
      'question: is required',
      'brief: must be text, but has no value',
      'options[0]: must be text; put it in quotes',
      'seats[0].modle: is not a known field',
      'seats[1]: must be written as { name: … }',
      'decision.rule: must be one of decider, majority, two-thirds, consent, unanimous',
      'extra: is not a known field',
    ]);
  });

  test.for([
    [
      'settings.termination: must name its type',
      { question: 'Q', settings: { termination: 'consensus' } },
    ],
    [
      'settings.termination.word: is not a known',
      { question: 'Q', settings: { termination: { type: 'consensus', word: 'x' } } },
    ],
    ['question: has 2,001 characters', { question: 'q'.repeat(2_001) }],
    ['seats[0].person: needs a room', 'question: Q\nseats: [{name: A, person: true}, {name: B}]'],
    ['from 1 to 100, with no quotes', { question: 'Q', settings: { maxRounds: '3' } }],
    ['not “magic”', { question: 'Q', protocol: 'challenge', settings: { seats: ['magic'] } }],
    ['a code fence', '```yaml\nquestion: Q\n```'],
    ['the file is empty', ' \n'],
    ['over the limit of 2 MB', 'x'.repeat(2_000_001)],
    ['save it as UTF-8', Buffer.from('\uFEFFquestion: Q', 'utf16le')],
    ['line 1, column 17', '{"question": "Q"'],
    ['line 2, column 1: “question” is set twice', '{"question": "Q",\n"question": "R"}'],
    ['put the text in quotes', 'question: Pricing: now or later?'],
    ['“#412?” as a comment', 'question: Do we revert #412?'],
  ] as const)('%s', async ([words, content], { expect }) => {
    expect(await run(content)).toEqual(refused(expect, words));
  });

  test.for([
    ['gone.yaml: there is no such file', ['run', 'gone.yaml']],
    ['--format', ['run', 'x', '--format', 'pdf']],
    ['--verbose', ['run', 'x', '--verbose']],
    ['64 hexadecimal digits', ['verify', 'x', '--key', 'abc']],
  ] as const)('%s', async ([words, args], { expect }) => {
    expect(await council([...args])).toEqual(refused(expect, words));
  });

  test('an environment variable', async ({ expect }) => {
    const result = await run({ question: 'Q' }, [], { COUNCIL_COMPATIBLE_URL: 'not a url' });
    expect(result).toEqual(refused(expect, 'COUNCIL_COMPATIBLE_URL'));
  });

  test.for([
    ['haiku', 'must be PROVIDER/ID'],
    ['gemini/flash', 'names a provider that is not set up. Set GEMINI_API_KEY.'],
  ])('a tier of %s', async ([COUNCIL_MODEL_CHEAPEST, words], { expect }) => {
    const result = await run({ question: 'Q' }, [], { COUNCIL_MODEL_CHEAPEST });
    expect(result).toEqual(refused(expect, `COUNCIL_MODEL_CHEAPEST ${words}`));
  });

  test('a data folder that cannot hold the secret', async ({ expect }) => {
    const env = { COUNCIL_DATA_DIR: await save('a file') };
    const result = await run({ question: 'Q' }, ['--format', 'record'], env);
    expect(result).toEqual(refused(expect, 'COUNCIL_DATA_DIR'));
  });
});

test.concurrent.for([
  ['YAML', '\uFEFFquestion: |\r\n  Café\r\n  now?\r\nseats:\r\n- name: yes\r\n- name: "2026"\r\n'],
  [
    'JSON',
    '\uFEFF{\r\n\t"question":\t"Caf\\u00e9\\nnow?",\r\n\t"seats": [{"name":"yes"}, {"name":"2026"}]\r\n}',
  ],
])('%s as Windows saves it is read as written', async ([, content], { expect }) => {
  const { stdout } = await run(content, ['--format', 'transcript']);
  expect(JSON.parse(stdout)).toMatchObject({ topic: 'Café\nnow?', participants: ['yes', '2026'] });
});

test.concurrent('an exported council runs as it is', async ({ expect }) => {
  const saved = Council.parse({ name: 'Pricing', seats: [{ name: 'yes' }, { name: '2026' }] });
  const file = exportCouncil(saved, 'Revert #412?', 'yaml');
  const { stdout } = await run(file, ['--format', 'transcript']);
  expect(JSON.parse(stdout)).toMatchObject({
    topic: 'Revert #412?',
    participants: ['yes', '2026'],
  });
});

describe.concurrent('the entry point', () => {
  test('--version prints the package’s', async ({ expect }) => {
    const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
    expect(await council(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.for([
    ['run', ''],
    ['run', 'Go?', '--brief', ''],
    ['verify', ''],
    ['backup', ''],
    ['restore', ''],
  ])('an empty argument to %s is refused @thorough', async (args, { expect }) => {
    const stderr = expect.stringContaining('an argument is empty');
    expect(await council(args)).toEqual({ code: 2, stdout: '', stderr });
  });

  test('every command’s help has an example of it @thorough', async ({ expect }) => {
    const names = (await council(['--help'])).stdout.match(/(?<=^ {2})(?!help)[a-z][a-z-]+/gm);
    expect(names).toHaveLength(7);
    for (const name of names) {
      const { stdout } = await council([name, '--help']);
      expect(stdout).toMatch(new RegExp(`^Examples?:\n {2}council ${name}\\b`, 'm'));
    }
  });

  test('--help exits 0', async ({ expect }) => {
    expect(await council(['--help'])).toMatchObject({ code: 0, stderr: '' });
  });

  test('through npm, a file is found from where it was typed', async ({ expect }) => {
    const checkout = join(folders.scratch, 'checkout');
    const { name, scripts } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
    await mkdir(join(checkout, 'apps'), { recursive: true });
    await writeFile(join(checkout, 'package.json'), JSON.stringify({ name, scripts }));
    await symlink(join(folders.built, 'apps/cli'), join(checkout, 'apps/cli'));

    const file = await save('question: Found?');
    const npm = spawn('npm', ['--prefix', checkout, 'run', '-s', 'council', '--', 'run', file], {
      cwd: folders.scratch,
      env: { PATH: process.env.PATH, HOME: checkout, npm_config_update_notifier: 'false' },
    });
    expect((await finished(npm)).stdout).toMatch(/^# Found\?/);
  });

  test('another npm script’s starting folder is ignored', async ({ expect }) => {
    const env = { INIT_CWD: ROOT, npm_lifecycle_event: 'test', npm_package_name: 'council' };
    expect((await run('question: Found?', [], env)).stdout).toMatch(/^# Found\?/);
  });

  test('with no build, it says how to make one', async ({ expect }) => {
    const unbuilt = join(folders.scratch, 'unbuilt/bin/council.mjs');
    await cp(join(ROOT, 'apps/cli/bin/council.js'), unbuilt);
    expect(await finished(spawn(unbuilt))).toEqual(refused(expect, 'npm run build'));
  });
});
