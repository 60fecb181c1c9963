import { randomBytes } from 'node:crypto';
import { fold } from '@council/engine';
import { connectionsFromEnv, openModel } from '@council/providers';
import { defaultJson, startMockProvider } from '@council/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openStore, storedSession } from './store';

const { prisma, log } = await openStore();

test('300 model turns of 1 KB each store under 850 KB @thorough', async ({ annotate }) => {
  const mock = await startMockProvider();
  onTestFinished(() => mock.close());
  mock.reply((request) => ({
    json: { ...defaultJson(request), speech: randomBytes(768).toString('base64') },
  }));
  const connections = connectionsFromEnv(mock.env);

  const room = await storedSession(
    prisma,
    // History changes what is sent and not what is stored, and sending it takes most of the time.
    { seats: undefined, settings: { maxRounds: 100, includeHistory: false } },
    {
      attended: false,
      defaultModels: ['openai/gpt-5', 'anthropic/claude-haiku-4-5', 'gemini/gemini-2.5-flash'],
      ports: { openModel: async (name) => openModel(name, connections) },
    },
  );
  expect(room.speakers).toHaveLength(300);
  expect(fold(room.id, await log.read(room.id, 0))).toEqual(room.state);

  const [{ bytes }] = await prisma.$queryRaw`SELECT pg_total_relation_size('events')::int AS bytes`;
  await annotate(`${bytes} bytes in ${room.state.seq} events`);
  expect(bytes).toBeLessThan(850_000);
});
