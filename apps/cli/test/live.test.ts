import { startMockProvider } from '@council/testing';
import { afterAll, afterEach, expect, test } from 'vitest';
import { script } from './command';

const mock = await startMockProvider();
afterEach(() => mock.reset());
afterAll(() => mock.close());

const live = (env, ...args) => script('apps/cli/src/live/main.ts', env, ...args);

test('says that nothing was tested where there is no endpoint @thorough', async () => {
  const { code, stdout } = await live({});

  expect(stdout).toMatch(/^Nothing was tested: .* COUNCIL_COMPATIBLE_URL\.\n$/);
  expect(code).toBe(0);
});

test('holds each trial on each endpoint that can @thorough', async () => {
  const { code, stdout } = await live(mock.env);

  expect(stdout).toContain('39 of 39 trials passed');
  expect(stdout).toMatch(/^skip +debate-search on compatible/m);
  expect(stdout.match(/1 searched, 1 source/g)).toHaveLength(3);
  expect(stdout).toContain('1 intake, 3 respond, 1 grounding, 3 challenge, 3 revise, 1 recheck');
  expect(code).toBe(0);
});

test('fails where a session would go on: on a rejected schema, and on an empty chair', async () => {
  const rejected = { status: 400, body: { error: { message: 'Failed to parse grammar.' } } };
  const replies = { improve: rejected, triage: { json: { speech: 'No fields.' } } };
  mock.reply(({ schemaName }) => replies[schemaName]);

  const { code, stdout } = await live(mock.envFor('compatible'), 'collaborate', 'debate', 'direct');

  expect(stdout).toMatch(/^FAIL +collaborate .*: 3 turns got no answer: the provider rejected/m);
  expect(stdout).toContain('Alpha, improve: the provider rejected the request. Failed to parse');
  expect(stdout).toMatch(/^FAIL +debate .*: 1 turn got no answer: the reply did not fit/m);
  expect(stdout).toContain('1 of 3 trials passed');
  expect(code).toBe(1);
});

test('makes no call past its cap @thorough', async () => {
  const { code, stdout } = await live(mock.envFor('openai'), '--cap', '0', 'direct');

  expect(stdout).toMatch(/^FAIL +direct .*cap/);
  expect(mock.requests).toEqual([]);
  expect(code).toBe(1);
});
