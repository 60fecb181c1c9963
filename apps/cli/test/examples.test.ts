import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCouncilFile, parseFileToImport, parseYaml, planOf } from '@council/engine';
import { defaultJson, startMockProvider } from '@council/testing';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { builtCommand, ROOT } from './command';

const { run } = builtCommand();
const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

const example = (name) => parseYaml(readFileSync(join(ROOT, `examples/${name}.yaml`), 'utf8'));

const seatedOnMock = (name) => ({ name, model: `compatible/${name}` });

test.for([
  ['collaborate', {}, 7],
  ['debate', {}, 7],
  ['challenge', {}, 15],
  ['challenge', { settings: { seats: ['logic'] }, brief: 'word '.repeat(401) }, 4],
])('the %s example, case %#, makes the calls that were estimated', async ([name, more, calls]) => {
  const file = Object.assign(example(name), more, { model: 'compatible/any' });
  // The estimate is for the longest way, which a Debate takes when its drafts differ.
  mock.reply((request) => ({
    json: JSON.parse(JSON.stringify(defaultJson(request)).replace('"same"', '"different"')),
  }));
  const { code } = await run(file, [], mock.env);
  const [estimated] = planOf(parseCouncilFile(file), { attended: false }).loads;
  expect([code, mock.requests.length, estimated.calls]).toEqual([0, calls, calls]);
});

test('progress names each phase, and with no draft at all the exit code is 1', async () => {
  const file = { ...example('collaborate'), seats: ['Alpha', 'Beta'].map(seatedOnMock) };
  const held = await run(file, [], mock.env);
  expect([...new Set(held.stderr.match(/^\w+(?=: )/gm))]).toEqual([
    'Seats',
    'Draft',
    'Improve',
    'Synthesis',
  ]);
  expect(held.stderr).toContain('Draft: asking Alpha, Beta, under seal.\n');
  expect(held.stderr).toContain('Improve: Beta (compatible/Beta) answered.\n');

  mock.reply(() => ({ fault: 'server-error' }));
  const failed = await run(file, [], mock.env);
  expect(failed.stderr).toContain('Draft: Alpha (compatible/Alpha) gave no answer');
  expect([held.code, failed.code]).toEqual([0, 1]);
});

test('a direct answer lists no seats, and with no model says why there is none', async () => {
  const file = { question: 'What is 6 × 7?', protocol: 'auto' };
  const [answered, keyless] = await Promise.all([
    run({ ...file, model: 'compatible/one' }, [], mock.env),
    run(file),
  ]);
  expect(answered.stderr).toMatch(
    /^Chosen: .*\nAnswer: Chair \(compatible\/one\) has the floor.\n$/,
  );
  expect(keyless.stderr).toContain('the chair had no model');
  expect([answered.code, keyless.code]).toEqual([0, 1]);
});

test('auto says what it chose and why, and the question sets the detail unless a flag does', async () => {
  const file = { ...example('auto'), question: 'raw: Cursors vs page numbers?' };
  const [asked, flagged] = await Promise.all([run(file), run(file, ['--detail', 'result'])]);
  expect(asked.stderr).toMatch(/^Chosen: Debate. The question says “vs”.\n/);
  expect(asked.stdout).toMatch(/^# Cursors vs page numbers\?\n[^]*ten million log lines/);
  expect(flagged.code).toBe(0);
  expect(flagged.stdout).not.toContain('ten million log lines');
});

test('the Challenge to import has three lenses that are known, and one of its own', () => {
  const file = parseFileToImport(example('challenge-council'));
  const { seats } = file.protocol.cast({ ...file, question: '' }, { defaultModels: [] });
  expect(seats.map(({ part }) => part)).toEqual(['strategy', 'red-team', 'empiricist', undefined]);
});
