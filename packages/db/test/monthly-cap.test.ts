import { randomBytes } from 'node:crypto';
import { fold, OverMonthlyCap, writeEvent } from '@council/engine';
import { NOW, signer } from '@council/engine/testing';
import { expect, test } from 'vitest';
import { spendByModel } from '../src';
import { newWorkspace, openStore, storedSession } from './store';

const { prisma, log } = await openStore();
const model = 'openai/a';
const usage = { input: 1, output: 1 };

/** A session whose model has the floor. No job runs, so the test writes the calls. */
async function sessionIn(workspaceId) {
  const ports = { jobs: { process() {}, add() {} } };
  const seats = [{ name: 'Risk', model }, { name: 'Legal' }];
  const room = await storedSession(prisma, { seats }, { workspaceId, ports, attended: false });
  const { id, turn } = room;

  async function append(type, data, at = NOW) {
    const events = await log.read(id, 0);
    const draft = { type, data: { turnId: turn.id, ...data } };
    const event = writeEvent(events.at(-1), draft, { at, randomBytes });
    const head = signer.sign({ stream: id, length: event.seq, hash: event.hash });
    await log.append({ events: [event], head, state: fold(id, [...events, event]) });
  }
  return {
    id,
    start: (reserved, at) => append('call.started', { saw: 1, reserved }, at),
    end: (attempt, cost, at) => append('call.ended', { attempt, usage, cost }, at),
  };
}

async function cappedAt(amount) {
  const workspaceId = await newWorkspace(prisma);
  await prisma.monthlyCap.create({ data: { workspaceId, amount } });
  return workspaceId;
}

const spend = (workspaceId, at = NOW) => spendByModel(prisma, workspaceId, new Date(at));

test('a call counts its worst case until it ends, and one that would pass the cap is not stored', async () => {
  const workspaceId = await cappedAt(1_000);
  const session = await sessionIn(workspaceId);
  await session.start(600);

  const head = await log.head(session.id);
  await expect(session.start(401)).rejects.toThrow(OverMonthlyCap);
  expect(await log.head(session.id)).toEqual(head);
  expect(await spend(workspaceId)).toEqual([{ model, calls: 1, unpriced: 0, cost: 600 }]);

  await session.end(1, 100);
  await session.start(900);
  expect(await spend(workspaceId)).toEqual([{ model, calls: 2, unpriced: 0, cost: 1_000 }]);
});

test('past the cap, a call may still end, and a free or unpriced one may start', async () => {
  const workspaceId = await cappedAt(1_000);
  const session = await sessionIn(workspaceId);
  await session.start(1_000);
  await session.end(1, 3_000_000_000);
  await session.start(0);
  await session.start(null);
  expect(await spend(workspaceId)).toEqual([{ model, calls: 3, unpriced: 1, cost: 3_000_000_000 }]);
});

test('each month and each workspace counts by itself, and a call stays in the month of its start', async () => {
  const [lastOfMarch, firstOfApril] = ['2031-03-31T23:59:59.999Z', '2031-04-01T00:00:00.000Z'];
  const workspaceId = await cappedAt(1_000);
  const session = await sessionIn(workspaceId);
  await (await sessionIn(await newWorkspace(prisma))).start(5_000);
  await session.start(1_000, lastOfMarch);
  await session.end(1, 900, firstOfApril);
  await session.start(700, firstOfApril);
  const check = { workspaceId, model, inputTokens: 1, outputTokens: 1 };
  await prisma.modelCheck.createMany({
    data: [
      { ...check, id: 'march', at: lastOfMarch, cost: 10 },
      { ...check, id: 'april', at: firstOfApril, cost: 20 },
    ],
  });
  expect(await spend(workspaceId, lastOfMarch)).toMatchObject([{ calls: 2, cost: 910 }]);
  expect(await spend(workspaceId, firstOfApril)).toMatchObject([{ calls: 2, cost: 720 }]);
});

test('of sessions that race for what is left, only as many as fit get through', async () => {
  const workspaceId = await cappedAt(0);
  const sessions = await Promise.all(Array.from({ length: 6 }, () => sessionIn(workspaceId)));
  for (const race of [1, 2, 3]) {
    await prisma.monthlyCap.update({ where: { workspaceId }, data: { amount: race * 100 } });
    const outcomes = await Promise.allSettled(sessions.map((session) => session.start(100)));
    expect(outcomes.flatMap(({ reason }) => reason?.name ?? [])).toEqual(
      Array(5).fill('OverMonthlyCap'),
    );
  }
  expect(await spend(workspaceId)).toMatchObject([{ calls: 3, cost: 300 }]);
});
