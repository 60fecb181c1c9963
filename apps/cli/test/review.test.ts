import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCouncilFile, planOf, SHIPPED_RULE_SETS } from '@council/engine';
import { startMockProvider } from '@council/testing';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { FIELDS, MESSAGES } from '../src/eval/messages';
import { builtCommand, ROOT, script } from './command';

const { run, save } = builtCommand();
const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

const SUPPLIER = readFileSync(join(ROOT, 'examples/supplier-review.yaml'), 'utf8');
const TRANSCRIPT = ['--format', 'transcript'];

test('the supplier’s offer is blocked, with a model and without', async () => {
  const runs = await Promise.all([run(SUPPLIER, TRANSCRIPT), run(SUPPLIER, TRANSCRIPT, mock.env)]);
  for (const { code, stdout } of runs) {
    expect(JSON.parse(stdout)).toMatchObject({
      stances: { Finance: 'no', Delivery: 'yes', PMO: 'conditional', Operations: 'blocker' },
      direction: 'blocked',
    });
    expect(code).toBe(0);
  }
  expect(runs[0].stderr).toContain('Check: Operations: Blocker.\n');
  expect(mock.requests).toHaveLength(5);
});

test('the estimate is for the longest way, with and without reading', () => {
  const file = { question: 'Do we?', protocol: 'review', model: 'openai/any' };
  const callsOf = (more) =>
    planOf(parseCouncilFile({ ...file, ...more }), { attended: false }).loads[0].calls;
  expect([callsOf({}), callsOf({ facts: { is_resourced: true } })]).toEqual([9, 2]);
});

test('--rules takes an exported set, and a fault is named in the file that has it', async () => {
  const set = structuredClone(SHIPPED_RULE_SETS[0]);
  set.seats[3].enabled = false;
  const [good, bad] = [await save(set), await save({ ...set, seats: [] })];
  const [edited, refused] = await Promise.all(
    [good, bad].map((file) => run(SUPPLIER, ['--rules', file, ...TRANSCRIPT])),
  );
  expect(JSON.parse(edited.stdout).direction).toBe('trade-off');
  expect(refused).toMatchObject({ code: 2, stderr: `${bad}: seats: must list at least 1\n` });
});

test('MODEL_CONTEXT_TOKENS limits what any provider is given to read', async () => {
  const file = {
    question: 'Do we?',
    protocol: 'review',
    model: 'openai/any',
    brief: 'x'.repeat(3_000),
  };
  const { code, stderr } = await run(file, [], { ...mock.env, MODEL_CONTEXT_TOKENS: '1000' });
  expect(stderr).toContain(
    'brief: has 3,008 characters with its question, and a model reads facts from at most 3,000',
  );
  expect([code, mock.requests]).toEqual([2, []]);
});

const evaluate = (env) => script('apps/cli/src/eval/main.ts', env);

test('eval:extraction counts hits, wrong values and false positives, and leaves out what was not read', async () => {
  const sla = (quote) => ({ field: FIELDS.sla, value: 'yes', quote });
  const slips = new Map([
    [0, { json: { facts: [] } }],
    [2, { fault: 'server-error' }],
    [3, { json: { facts: [sla('no SLA')] } }],
    [19, { json: { facts: [sla('SLA signed')] } }],
  ]);
  mock.reply(({ text }) => {
    const at = MESSAGES.findIndex((message) => text.includes(message.text));
    const facts = Object.entries(MESSAGES[at].states).map(([name, [value, quote]]) => ({
      field: FIELDS[name],
      value,
      quote,
    }));
    return slips.get(at) ?? { json: { facts } };
  });
  const { code, stdout } = await evaluate(mock.envFor('openai'));

  // 28 facts are stated, 2 of them in the message that failed. 27 messages have 135 fields.
  expect(stdout).toMatch(/^all +92% \(24 of 26\) +1 +1% \(1 of 109\)$/m);
  expect(stdout).toContain('read 27 of 28 model-labelled messages');
  expect(stdout.match(/^\d+\. [^:]+/gm)).toEqual([
    '1. capacity, missed',
    '3. not read, the provider had an error',
    '4. sla, wrong',
    '20. sla, false positive',
  ]);
  expect([code, mock.requests.length]).toEqual([1, 28]);
});

test('eval:extraction gives no figure without a model @thorough', async () => {
  expect(await evaluate({})).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Nothing was measured: [^%]*$/),
  });
});
