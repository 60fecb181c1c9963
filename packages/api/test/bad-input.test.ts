import { once } from 'node:events';
import { connect } from 'node:net';
import { discussion, LIMITS } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { PASSWORD, QUESTION, refusal, setUp, sharedServer, Tab, Visitor } from './harness';

const server = await sharedServer();
const team = await setUp(server);
const { admin, workspaceId } = team;
const lobby = await team.convene();

const health = async () => (await new Visitor(server).fetch('/api/health')).json();
const command = (type, fields, id) => admin.command(lobby.sessionId, type, fields, id);

async function post(path, body, type = 'application/json') {
  const headers = { 'content-type': type };
  const response = await admin.fetch(`/api/trpc/${path}`, { method: 'POST', headers, body });
  const { error } = await response.json();
  return `${response.status} ${error.data.id}: ${error.message}`;
}

test.each([
  ['workspaceId: is required', () => admin.api.members.list.query({})],
  ['sessionId: is required', () => admin.api.sessions.access.query()],
  ['email: must be an email address', () => team.invite('member', 'founder at example.com')],
  ['email: is required', () => admin.api.invitations.create.mutate({ workspaceId, role: 'admin' })],
  ['role: must be one of admin, member, viewer', () => team.invite('owner')],
  ['name: is required', () => admin.api.workspaces.create.mutate({ name: ' \0 ' })],
  [
    'owner: is not a known field',
    () => admin.api.workspaces.create.mutate({ name: 'A', owner: 1 }),
  ],
  [
    'seats[0].modle: is not a known field',
    () => team.convene({ seats: [{ name: 'A', modle: 1 }] }),
  ],
  ['council: is required', () => admin.api.sessions.create.mutate({ workspaceId })],
  ['command.seat: is not a known field', () => command('seat.take', { seat: 's1' })],
  ['command.vote: must be a number', () => command('vote.close', { vote: 'first' })],
  ['command.type: ', () => command('seat.steal')],
  ['id: must be 8 to 64 letters', () => command('seat.take', {}, 'short')],
  [
    'account.email: is not a known field',
    () =>
      admin.api.invitations.accept.mutate({
        token: 'any',
        account: { name: 'A', password: PASSWORD, email: 'a@example.com' },
      }),
  ],
])('a wrong field is named: %s', async (words, request) => {
  expect(await refusal(request())).toContain(`bad-input: ${words}`);
});

describe('text past its limit', () => {
  test('is refused with the limit, and the turn stays open for a shorter one', async () => {
    const { moderator } = await team.sitting();
    const error = await moderator.say('a'.repeat(LIMITS.turn + 1)).catch((thrown) => thrown);
    expect(error.data).toMatchObject({
      httpStatus: 400,
      problems: [{ field: 'speech', message: 'has 20,001 characters; the limit is 20,000' }],
    });
    await moderator.say('a'.repeat(LIMITS.turn));
    expect(moderator.floor).toBe('Guest');
  });

  test.each([
    [
      'brief: has 200,001 characters; the limit is 200,000',
      () => team.convene({ brief: 'a'.repeat(200_001) }),
    ],
    ['name: has 20,000 characters; the limit is 80', () => lobby.admit('a'.repeat(20_000))],
    [
      'email: must have at most 254 characters',
      () => team.invite('member', `${'a'.repeat(250)}@example.com`),
    ],
    [
      'baseUrl: must have at most 500 characters',
      () =>
        admin.api.models.save.mutate({
          workspaceId,
          provider: 'compatible',
          baseUrl: 'a'.repeat(501),
        }),
    ],
    ['larger than the limit of 2 MB', () => team.convene({ brief: 'a'.repeat(3_000_000) })],
    ['larger than the limit of 2 MB', () => lobby.admit('a'.repeat(3_000_000))],
  ])('is told so: %s', async (words, request) => {
    expect(await refusal(request())).toContain(words);
  });
});

test('the largest council within the limits, in three-byte characters, is taken', async () => {
  const fill = (length) => '議'.repeat(length);
  const { sessionId } = await team.convene({
    question: fill(LIMITS.question),
    brief: fill(LIMITS.brief),
    seats: Array.from({ length: LIMITS.seats }, (_, index) => ({
      name: `Seat ${index}`,
      charter: fill(LIMITS.passage),
      checklist: Array(20).fill(fill(LIMITS.option)),
    })),
  });
  expect((await admin.enter(sessionId)).state.brief).toBe(fill(LIMITS.brief));
});

test('a request that cannot be read is the sender’s fault, and is told why', async () => {
  expect(await post('workspaces.create', '{"name":')).toMatch(/^400 bad-input: .*JSON/);
  expect(await post('workspaces.rename', '{"name":')).toMatch(/^400 bad-input: .*JSON/);
  expect(await post('workspaces.create', 'name=A', 'text/plain')).toMatch(/^415 .*content-type/);
  expect(await post('workspaces.destroy', '{}')).toMatch(/^404 .*workspaces.destroy/);
  expect((await admin.fetch('/api/auth/%E0%A4%A')).status).toBe(400);
  expect(admin.received.join()).not.toContain('node_modules');
});

test('a post out of turn says whose turn it is, and stores nothing', async () => {
  const { guest } = await team.sitting();
  expect(await refusal(guest.say('Me first.'))).toBe(
    'out-of-turn: That turn is Founder’s, not yours.',
  );
  expect((await guest.sync()).events).toEqual([]);
});

test('a NUL or half an emoji is cleaned from names and text, and the rest is kept', async () => {
  const typed = 'A\0 \ud83d <b>"مرحبا"</b> 🙂';
  const kept = 'A \ufffd <b>"مرحبا"</b> 🙂';
  const { name } = await admin.api.workspaces.create.mutate({ name: typed });
  const member = await team.add('member', typed);
  const { sessionId, admit, moderator } = await team.sitting({ question: typed });
  const guest = await admit(typed);
  await moderator.say(typed);

  expect([
    name,
    (await member.me()).name,
    (await guest.me()).name,
    (await admin.api.sessions.list.query({ workspaceId })).sessions[0].question,
    discussion((await guest.enter(sessionId)).state)[0].speech,
  ]).toEqual(Array(5).fill(kept));
  expect(await refusal(guest.signIn('a\0@example.com', typed))).toContain('email: must be');
  expect(await refusal(guest.signIn('a@example.com', typed))).toContain('password is wrong');
});

test('a flood of commands is slowed with a message', async () => {
  const guest = await lobby.admit('Guest');
  const flood = Array.from({ length: 150 }, () =>
    refusal(guest.command(lobby.sessionId, 'floor.pause')),
  );
  expect(await Promise.all(flood)).toContainEqual(
    expect.stringMatching(/^rate-limited: Too many actions. Try again in \d+ seconds?.$/),
  );
});

describe('a socket', () => {
  test('that names no session is told so', async () => {
    expect(await refusal(admin.enter(undefined))).toBe('bad-input: sessionId: is required');
  });

  test('that sends nonsense is told what is wrong, and goes on working', async () => {
    const tab = await admin.enter(lobby.sessionId);
    for (const event of ['sync', 'events', 'error', 'unknown']) tab.socket.emit(event, [], 7);
    expect(await refusal(tab.sync(-1))).toBe('bad-input: after: must be at least 0');
    expect(await refusal(tab.sync('all'))).toBe('bad-input: after: must be a number');
    expect(await refusal(tab.sync('a'.repeat(5_000)))).toBe(
      'limit-reached: A socket message has at most 4 KB.',
    );
    expect(await tab.socket.emitWithAck('sync', null)).toMatchObject({
      fault: { id: 'bad-input' },
    });
    expect(await tab.sync(1e9)).toMatchObject({ events: [], head: tab.state.seq });
  });

  test.each([
    ['is no packet', '2["sync",{'],
    ['is too large', `2["sync","${'a'.repeat(65_000)}"]`],
  ])('whose message %s is dropped, and no other is', async (_how, frame) => {
    const bystander = await admin.enter(lobby.sessionId);
    const tab = await new Tab(admin, lobby.sessionId).connect();
    tab.socket.io.engine.write(frame);
    await tab.dropped;
    expect((await bystander.sync(0)).events[0].parts.question.value).toBe(QUESTION);
  });

  test('at a wrong path neither brings the server down when it breaks, nor keeps it from stopping', async () => {
    async function stray() {
      const socket = connect(server.running.port, server.config.host).on('error', () => {});
      await once(socket, 'connect');
      socket.write(
        'GET /wrong HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
      );
      await health();
      return socket.resume();
    }
    (await stray()).resetAndDestroy();
    expect(await health()).toEqual({ status: 'ok' });

    const closed = once(await stray(), 'close');
    await server.restart();
    await closed;
  });
});
