import { discussion, openTurns, verifyLog } from '@council/engine';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isOperatorError } from '../src';
import {
  LONG_SPEECH,
  ownServer,
  QUESTION,
  refusal,
  saying,
  setUp,
  sharedMock,
  sharedServer,
  TestServer,
} from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.env);
const team = await setUp(server);
const { sessions } = team.admin.api;
const never = new Promise(() => {});
const seats = [
  { name: 'Finance', model: 'openai/finance' },
  { name: 'Legal', model: 'anthropic/legal' },
  { name: 'Sales', model: 'compatible/sales' },
];

const stallHalfway = (name) =>
  mock.reply((request) =>
    request.model === name ? saying(request, { speech: LONG_SPEECH }, { hold: never }) : undefined,
  );
const isSpeaking = (name) => (tab) => tab.floor === name && tab.speech[tab.turn.id];
const speeches = ({ state }) => state.turns.flatMap(({ speech }) => speech ?? []);

test('a server killed just after a turn, and again mid-stream, goes on with the right seat @thorough', async () => {
  const victim = await (await ownServer(mock.env)).startKillable();
  const theirs = await setUp(victim);
  const { sessionId } = await theirs.convene({ seats });
  const tab = await theirs.admin.enter(sessionId);

  await tab.prepared();
  stallHalfway('legal');
  await tab.command('session.start');
  await tab.until(({ state }) => discussion(state)[0].status === 'answered');
  await victim.stop();

  stallHalfway('sales');
  await victim.startKillable();
  await (await tab.open()).until(isSpeaking('Sales'));
  await victim.stop();

  mock.reset();
  await victim.start();
  // Nobody is in the room: starting is enough to take the turn up.
  await vi.waitFor(() => expect(mock.requests[0]?.model).toBe('sales'), 30_000);
  await (await tab.open()).reaches('motion');
  expect(speeches(tab)).toEqual(
    ['finance', 'legal', 'sales'].map((model) => `This is the view of ${model}.`),
  );
  const { log } = await theirs.admin.api.sessions.record.query({ sessionId });
  expect(log.events).toEqual(tab.events);
}, 180_000);

test('a server killed in the middle of a phase asks again only the seat that was cut off', async () => {
  const victim = await (await ownServer(mock.env)).startKillable();
  const theirs = await setUp(victim);
  const { sessionId } = await theirs.convene({ protocol: 'collaborate', seats, settings: {} });
  const tab = await theirs.admin.enter(sessionId);

  await tab.prepared();
  mock.reply((request) =>
    request.schemaName === 'improve' && request.model === 'legal'
      ? saying(request, { speech: LONG_SPEECH }, { hold: never })
      : undefined,
  );
  await tab.command('session.start');
  await tab.until(({ state, speech }) => {
    const [only, ...others] = openTurns(state);
    return only?.form === 'improve' && others.length === 0 && speech[only.id];
  });
  await victim.stop();

  mock.reset();
  await victim.start();
  await (await tab.open()).reaches('motion');
  expect(mock.requests.map(({ schemaName, model }) => `${schemaName} ${model}`)).toEqual([
    'improve legal',
    'conclusion legal',
  ]);
  await tab.sync(0);
  expect(speeches(tab)).toHaveLength(6);
  const { log } = await theirs.admin.api.sessions.record.query({ sessionId });
  expect(verifyLog(log)).toMatchObject({ intact: true });
}, 180_000);

test('a server stopped in good order mid-stream hangs up on the model, and asks it again', async () => {
  stallHalfway('finance');
  const { moderator } = await team.sitting({ seats: seats.slice(0, 1) });
  await moderator.until(isSpeaking('Finance'));

  await server.stop();
  await mock.requests.at(-1).closed;
  // Socket.IO reconnects by itself after this reason, and not after a server's own disconnect.
  expect(await moderator.dropped).toBe('transport close');
  mock.reset();
  await server.start();
  await (await moderator.open()).until(({ floor }) => floor === 'Founder');
  expect(speeches(moderator)).toEqual(['This is the view of finance.']);
});

test('a second server on the same data is refused, and the signed record outlasts both', async () => {
  const { sessionId, moderator, guest } = await team.voting();
  await moderator.cast('agree');
  await guest.cast('disagree', 'Billing is not ready.');
  await moderator.command('vote.close', { vote: 1 });

  const error = await new TestServer(server.store).start().catch((thrown) => thrown);
  expect(isOperatorError(error)).toBe(true);
  expect(error.message).toContain('is in use by another Council process');

  await moderator.command('decision.sign', {
    expectedResult: 'Churn stays under 3%.',
    reason: 'Billing will be ready by then.',
    confidencePercent: 70,
    reviewDate: '2999-01-01',
  });
  const read = () =>
    Promise.all([
      sessions.record.query({ sessionId }),
      // It links to its record, and each run of the server has a port of its own.
      team.admin.api.exports.session
        .query({ sessionId, format: 'markdown' })
        .then((text) => text.replace(/localhost:\d+/, '')),
    ]);
  const [record, markdown] = await read();
  expect(verifyLog(record.log)).toMatchObject({ intact: true });
  expect(markdown).toContain('Signed by Founder');
  expect(markdown).toContain('Billing is not ready.');

  await server.restart();
  expect(await read()).toEqual([record, markdown]);
});

describe('a stored log', () => {
  const TAMPERING = {
    'a reworded question': `UPDATE events SET parts = jsonb_set(parts, '{question,value}', '"Forged"') WHERE stream_id = $1 AND seq = 1`,
    'a missing event': `DELETE FROM events WHERE stream_id = $1 AND type = 'turn.opened'`,
    'an event of no known type': `UPDATE events SET type = 'Forged' WHERE stream_id = $1 AND seq = 2`,
    'a row that is no event': `UPDATE events SET parts = '"Forged"' WHERE stream_id = $1 AND seq = 2`,
    'a head that is no head': `UPDATE streams SET head = '"Forged"' WHERE id = $1`,
  };

  test('that was tampered with is reported as damaged and not served, and harms no other', async () => {
    const sound = await team.convene();
    const damaged = [];
    for (const [how, sql] of Object.entries(TAMPERING)) {
      damaged.push({ how, sql, sessionId: (await team.voting()).sessionId });
    }
    await server.whileStopped(async (prisma) => {
      await prisma.$executeRaw`ALTER TABLE events DISABLE TRIGGER keep_rows`;
      for (const { sql, sessionId } of damaged) await prisma.$executeRawUnsafe(sql, sessionId);
    });

    for (const { how, sessionId } of damaged) {
      for (const ask of [
        () => team.admin.enter(sessionId),
        () => team.admin.command(sessionId, 'session.close'),
        () => team.admin.api.exports.session.query({ sessionId, format: 'markdown' }),
        () => sessions.record.query({ sessionId }),
      ]) {
        expect(`${how}: ${await refusal(ask())}`).toContain(
          `${how}: damaged-log: The log of this session`,
        );
      }
    }
    expect(team.admin.received.join()).not.toContain('Forged');
    expect(server.errors.splice(0)).toHaveLength(damaged.length * 4);
    expect((await team.admin.enter(sound.sessionId)).state.question).toBe(QUESTION);
  });
});

test('a room is told the latest seq from time to time, so that a missed message shows', async () => {
  await server.stop();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await server.start();
  const tab = await team.admin.enter((await team.convene()).sessionId);

  const head = new Promise((resolve) => tab.socket.once('head', resolve));
  vi.advanceTimersByTime(10_000);
  expect(await head).toBe(tab.state.seq);
});

test.runIf(server.store.url)(
  'a server outlives the loss of its connections to PostgreSQL',
  async () => {
    const { moderator } = await team.sitting();
    const operator = new pg.Client(server.store.url);
    await operator.connect();
    await operator.query(
      'SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    );
    await operator.end();

    await moderator.say('Still here.');
    expect(speeches(moderator)).toEqual(['Still here.']);
  },
);
