import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defaultJson, startMockProvider } from '@council/testing';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { finished, ROOT, builtCommand } from './command';

const { council, folders, run, save, start } = builtCommand();
const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

const NAMES = ['Finance', 'Legal', 'Product', 'Support'];
const seatsOn = (...providers: string[]) =>
  providers.map((provider, at) => ({ name: NAMES[at], model: `${provider}/seat-${at}` }));
const FOUR = seatsOn('compatible', 'compatible', 'compatible', 'compatible');
const FILE = {
  question: 'Launch?',
  options: ['March', 'Q3'],
  seats: FOUR.slice(0, 2),
  settings: { maxRounds: 1 },
};
const TRANSCRIPT = ['--format', 'transcript'];
const speakers = ({ rounds }) => rounds.map(({ turns }) => turns.map(({ speaker }) => speaker));
const answer = (fields) =>
  mock.reply((request) => ({ json: { ...defaultJson(request), ...fields(request) } }));

test('seats on all four providers speak in order, and standard output holds the result alone', async () => {
  const seats = seatsOn('openai', 'anthropic', 'gemini', 'compatible');
  const file = { ...FILE, seats, settings: { maxRounds: 2 } };
  const { code, stdout, stderr } = await run(file, TRANSCRIPT, mock.env);

  expect(code).toBe(0);
  const transcript = JSON.parse(stdout);
  expect(speakers(transcript)).toEqual([NAMES, NAMES]);
  expect(transcript).toMatchObject({
    topic: 'Launch?',
    participants: NAMES,
    rounds_completed: 2,
    termination_reason: 'MaxRounds',
    conclusion_source: 'chair',
    empty_chairs: [],
  });
  expect(transcript.rounds[1].turns[2].content).toBe('This is the view of seat-2.');
  expect(stderr).toContain('Round 2: Product (gemini/seat-2) has the floor.');
  expect(mock.listings).toEqual([]);
  expect(existsSync(join(folders.scratch, 'data'))).toBe(false);
});

test.each([
  ['Consensus', { type: 'consensus' }, [['Finance', 'Legal']]],
  ['Keyword', { type: 'keyword', keyword: 'APPROVED' }, [['Finance']]],
  ['ModeratorDecision', { type: 'moderator-decision' }, [['Finance', 'Legal']]],
])('a panel stops early for %s', async (reason, termination, spoke) => {
  answer(({ schemaName }) => (schemaName === 'pick' ? { conclude: true } : { speech: 'APPROVED' }));
  const file = { ...FILE, settings: { maxRounds: 5, termination } };
  const { code, stdout } = await run(file, TRANSCRIPT, mock.env);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).termination_reason).toBe(reason);
  expect(speakers(JSON.parse(stdout))).toEqual(spoke);
});

test.each([
  [[], ['Not signed', 'Positions', 'Why', 'Gaps', 'Session']],
  [['--detail', 'phases'], expect.arrayContaining(['Why', 'How positions moved'])],
  [['--detail', 'all'], expect.arrayContaining(['How positions moved', 'Transcript'])],
])('the example runs with no key, with the flags %j', async (flags, sections) => {
  const example = join(ROOT, 'examples/pricing.yaml');
  const { code, stdout, stderr } = await council(['run', example, ...flags]);
  expect(code).toBe(0);
  expect(stdout.match(/(?<=^## ).*/gm)).toEqual(sections);
  expect(stdout.includes('640 customers')).toBe(flags.includes('all'));
  expect(stdout).toContain('Offline mode');
  expect(stderr).toContain('Offline mode');
});

test('two of four seats time out: every export leads with 2 of 4 and names them', async () => {
  mock.reply(() => ({ fault: 'stall' }));
  // The two that answer are offline, so that no busy machine can make them time out as well.
  const seats = [{ name: 'Finance' }, { name: 'Legal' }, ...FOUR.slice(2)];
  const file = { ...FILE, seats, settings: { maxRounds: 1, turnTimeoutSeconds: 0.2 } };
  const [markdown, transcript, record] = await Promise.all(
    ['markdown', 'transcript', 'record'].map((format) =>
      run(file, ['--format', format], { ...mock.env, COUNCIL_SECRET: 'a secret' }),
    ),
  );

  const line = '2 of 4 seats are empty chairs: Product (timed out), Support (timed out).';
  expect(markdown!.stdout.split('\n\n').slice(0, 2)).toEqual(['# Launch?', `**${line}**`]);
  expect(Object.values(JSON.parse(transcript!.stdout))[0]).toBe(line);
  expect(JSON.parse(transcript!.stdout).empty_chairs).toEqual(['Product', 'Support']);
  // A signed log has no place for a summary, so the line is told beside it.
  expect(record!.stdout.match(/"timed-out"/g), 'two seats and the chair').toHaveLength(3);
  expect(record!.stderr).toContain(line);
  expect([markdown!.code, transcript!.code, record!.code]).toEqual([0, 0, 0]);
});

test('three seats against one show as that, in the dissenter’s words, whatever the chair claims', async () => {
  answer(({ schemaName, model }) => {
    if (schemaName === 'conclusion') return { speech: 'The council is unanimous.' };
    return model === 'seat-3' ? { speech: 'Invoices are still wrong.', position: 'B' } : {};
  });
  const { stdout } = await run({ ...FILE, seats: FOUR }, [], mock.env);
  expect(stdout.replace(/ +/g, ' ')).toContain(
    '| March | 0 | 3 (Finance, Legal, Product) |\n| Q3 | 0 | 1 (Support) |',
  );
  expect(stdout).toMatch(/Support.* backed “Q3”:\n\n> Invoices are still wrong\.[^]*unanimous/);
});

test('when no seat answers it exits 1, with the empty chairs and the providers’ words', async () => {
  mock.reply(() => ({ status: 401, body: { error: { message: 'No such key.\n\u001B[2JBye' } } }));
  const file = { ...FILE, seats: seatsOn('compatible', 'gemini') };
  const { code, stdout, stderr } = await run(file, [], mock.envFor('compatible'));
  expect(code).toBe(1);
  expect(stdout).toMatch(/2 of 2 seats are empty chairs: Finance[^]*Nothing was decided: no seat/);
  expect(stderr).toMatch(/Finance .* gave no answer: the key was refused\. .*No such key\. .*Bye/);
  expect(stderr).toMatch(/Legal .* gave no answer: .*GEMINI_API_KEY/);
  expect(stderr).not.toContain('\u001B');
});

describe('default models', () => {
  const bare = { question: 'Launch?', settings: { maxRounds: 1 } };

  test('fill the seats of a file that names none', async () => {
    const { stdout } = await run(bare, TRANSCRIPT, mock.envFor('compatible'));
    expect(mock.listings).toHaveLength(1);
    expect(mock.requests).toHaveLength(4);
    expect(JSON.parse(stdout).offline_seats).toEqual([]);
  });

  test('are not looked up for a file with a model, so no other provider hears of it', async () => {
    await run({ ...bare, model: 'anthropic/one' }, [], mock.env);
    expect(mock.listings).toEqual([]);
    expect(mock.requests.map(({ provider }) => provider)).toEqual(Array(4).fill('anthropic'));
  });

  test('that cannot be found are explained', async () => {
    mock.replyToListing(() => ({ fault: 'bad-key' }));
    const { stderr } = await run(bare, [], mock.envFor('compatible'));
    expect(stderr).toMatch(/COUNCIL_COMPATIBLE_MODEL[^]*Offline mode/);
  });
});

test('hostile text is exact in JSON, inert in Markdown, and never reaches a terminal raw', async () => {
  const text = '🎉 مرحبا "q"\n<b>b</b> ![c](https://c.test/c.png) \u001B[31mred\u0007\u009B.';
  answer(() => ({ speech: text }));
  const seats = [{ ...FOUR[0], name: 'A\u001B[2J<i>' }, FOUR[1]];
  const file = { ...FILE, question: text, seats };
  const [json, markdown] = await Promise.all([
    run(file, TRANSCRIPT, mock.env),
    run(file, ['--detail', 'all'], mock.env),
  ]);

  const { topic, rounds } = JSON.parse(json.stdout);
  expect([topic, rounds[0].turns[0].content]).toEqual([text, text]);
  expect(markdown.stdout).toContain('> 🎉 مرحبا "q"\n> \\<b>b\\</b> !\\[c]');
  expect(markdown.stdout).not.toMatch(/(?<!\\)<[a-z]|!\[/);
  expect(json.stdout + markdown.stdout + markdown.stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

describe('a result larger than a pipe', () => {
  const large = { question: 'Launch?', brief: 'مرحبا '.repeat(33_000), settings: { maxRounds: 1 } };
  const record = async () =>
    start(['run', await save(large), '--format', 'record'], { COUNCIL_SECRET: 'a secret' });

  test('arrives whole at a slow reader', async () => {
    const child = await record();
    await once(child.stdout, 'readable');
    await new Promise((resolve) => setTimeout(resolve, 200));
    const { stdout } = await finished(child);
    expect(JSON.parse(stdout).events[0].parts.brief.value).toBe(large.brief.trim());
  });

  test('is no error when the reader leaves', async () => {
    const child = await record();
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

test('Ctrl-C ends the call in flight and exits 130', async () => {
  const child = start(['run', await save(FILE)], mock.env);
  mock.reply(() => {
    child.kill('SIGINT');
    return { fault: 'endless' };
  });
  expect(await finished(child)).toMatchObject({ code: 130, stdout: '' });
  await mock.requests[0]!.closed;
  expect(mock.requests).toHaveLength(1);
});

test('a cap says, once for each, which models it cannot hold', async () => {
  const seats = [...FILE.seats, { name: 'Sales', model: 'openai/gpt-5' }];
  const { stderr } = await run({ ...FILE, seats, costCap: 5 }, [], mock.env);

  expect(stderr.match(/^.*costCap.*$/gm)).toEqual([
    'The price of compatible/seat-0 is unknown, so costCap does not limit it.',
    'The price of compatible/seat-1 is unknown, so costCap does not limit it.',
  ]);
});
