import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createFairQueue, createInProcessSlots } from '../src/models/queue';

function queueOf(slots) {
  const queue = createFairQueue(createInProcessSlots(slots));
  const started = [];
  const ends = [];
  const call = (workspaceId, { provider = 'openai', signal = new AbortController().signal } = {}) =>
    queue({ workspaceId, provider, signal }, () => {
      started.push(workspaceId);
      return new Promise((resolve, reject) => ends.push({ resolve, reject }));
    });
  async function endOldest(error) {
    await setImmediate();
    const { resolve, reject } = ends.shift();
    (error ? reject : resolve)(error);
    await setImmediate();
  }
  return { call, started, endOldest };
}

test('a provider has only so many calls at once, and another provider has its own', async () => {
  const { call, started, endOldest } = queueOf(2);
  for (const workspace of ['a', 'b', 'c', 'd']) void call(workspace);
  void call('e', { provider: 'gemini' });
  await endOldest();
  expect(started).toEqual(['a', 'b', 'e', 'c']);
});

test('a workspace with many calls keeps another waiting for one of them at most', async () => {
  const { call, started, endOldest } = queueOf(1);
  for (let calls = 0; calls < 50; calls++) void call('busy');
  await setImmediate();
  void call('quiet');
  await endOldest();
  await endOldest();
  expect(started).toEqual(['busy', 'busy', 'quiet']);
});

test('a call that fails, or is stopped while it waits, holds up no other', async () => {
  const { call, started, endOldest } = queueOf(1);
  const failing = call('a').catch(({ message }) => message);
  const stopped = call('b', { signal: AbortSignal.abort() });
  void call('b');
  await endOldest(new Error('It broke.'));
  expect([await failing, await stopped, started]).toEqual(['It broke.', undefined, ['a', 'b']]);
});
