import { capReached, ExportFormat, ListFormat, recordOf, seatHeldBy } from '@council/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refusal, saying, setUp, sharedMock, sharedServer, tokenOf, Visitor } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.env);
const team = await setUp(server);
const { admin, workspaceId } = team;
const member = await team.add('member', 'Member');

const REMOVED = 'not-allowed: The moderator removed you from this session.';
const idOf = async (visitor) => (await visitor.me()).id;

test('no frame, response, export, search hit or prompt holds a sealed opening before its reveal', async () => {
  mock.reply((request) =>
    saying(request, request.schemaName === 'opening' ? { speech: 'Secret of the model.' } : {}),
  );
  const { sessionId, admit, token } = await team.convene({
    seats: [{ name: 'Legal', model: 'openai/legal' }],
    meeting: { openings: true },
  });
  const moderator = await admin.enter(sessionId);
  const observer = await member.enter(sessionId);
  const guest = await (await admit('Guest')).enter(sessionId);
  await guest.command('seat.take');
  await guest.command('opening.file', {
    answer: {
      speech: 'Secret of the guest.',
      newOption: 'Secret option',
      changeMyMind: 'Secret doubt.',
    },
  });
  await moderator.command('session.reframe', {
    question: 'A secret plan?',
    options: ['Launch', 'Wait'],
  });
  await moderator.prepared();

  async function secretsSentTo(tab) {
    const { api, received } = tab.visitor;
    await tab.sync(0);
    for (const route of ['record', 'access', 'absences'])
      await api.sessions[route].query({ sessionId });
    for (const format of ExportFormat.options)
      await api.exports.session.query({ sessionId, format });
    await api.guests.read.query({ token });
    if (tab !== guest) {
      for (const format of ListFormat.options)
        await api.exports.library.query({ workspaceId, format });
      await api.sessions.list.query({ workspaceId, filter: { q: 'secret' } });
      await api.briefing.read.query({ workspaceId });
      await api.briefing.precedents.query({ workspaceId, question: 'A secret plan of the guest?' });
    }
    return [...new Set(received.join().match(/Secret (of the )?\w+/g))].sort((a, b) =>
      String(a).localeCompare(String(b)),
    );
  }
  const GUESTS = ['Secret doubt', 'Secret of the guest', 'Secret option'];
  expect([await secretsSentTo(moderator), await secretsSentTo(observer)]).toEqual([[], []]);
  expect(await secretsSentTo(guest)).toEqual(GUESTS);
  expect(mock.requests.filter(({ text }) => text.includes('Secret'))).toEqual([]);

  await moderator.command('session.start');
  expect(await secretsSentTo(observer)).toEqual(GUESTS);
  await moderator.command('openings.reveal');
  expect(await secretsSentTo(observer)).toContain('Secret of the model');
});

describe('a removed participant', () => {
  test.each([
    ['guest', ({ admit }) => admit('Guest')],
    ['member', () => member],
  ])(
    'who is a %s with two tabs can neither send nor receive, also after reconnecting',
    async (_kind, enter) => {
      const session = await team.convene();
      const { sessionId, token } = session;
      const visitor = await enter(session);
      const moderator = await admin.enter(sessionId);
      const tabs = [await visitor.enter(sessionId), await visitor.enter(sessionId)];
      await tabs[0].command('seat.take');

      await moderator.command('person.remove', { personId: await idOf(visitor) });
      await Promise.all(tabs.map(({ dropped }) => dropped));
      await moderator.command('session.reframe', {
        question: 'Do we?',
        brief: 'Said behind their back.',
      });

      expect(await refusal(visitor.command(sessionId, 'seat.take'))).toBe(REMOVED);
      expect(await refusal(tabs[1].open())).toBe(REMOVED);
      expect(await refusal(visitor.api.sessions.record.query({ sessionId }))).toBe(REMOVED);
      await visitor.api.guests.join.mutate({ token });
      expect(
        await refusal(visitor.api.exports.session.query({ sessionId, format: 'markdown' })),
      ).toBe(REMOVED);
      expect(await visitor.api.guests.read.query({ token })).toMatchObject({ standing: 'removed' });
      expect(visitor.received.join()).not.toContain('behind their back');
    },
  );

  test('cannot come back under a new name once the link is replaced', async () => {
    const { sessionId, arrive, admit } = await team.convene();
    const stays = await admit('Stays');
    expect(await refusal(member.api.guests.replaceLink.mutate({ sessionId }))).toMatch(
      'Only the moderator',
    );
    await admin.api.guests.replaceLink.mutate({ sessionId });
    expect(await refusal(arrive('Again'))).toMatch('whether it has been replaced');
    const { guestLink } = await admin.api.sessions.access.query({ sessionId });
    await new Visitor(server).signInAsGuest(tokenOf(guestLink), 'Invited');
    expect((await stays.enter(sessionId)).state.phase).toBe('lobby');
  });
});

test('after the start a newcomer sees nothing until the moderator admits them', async () => {
  const { sessionId, token, arrive, moderator } = await team.sitting();
  const [late, unwanted] = [await arrive('Late', { wantsSeat: true }), await arrive('Unwanted')];
  await moderator.until(({ state }) => state.knocks.length === 2);
  expect(moderator.state.knocks).toMatchObject([
    { person: { name: 'Late' }, wantsSeat: true },
    { wantsSeat: false },
  ]);
  const waiting = 'not-allowed: The moderator has not admitted you yet.';
  expect(await refusal(late.enter(sessionId))).toBe(waiting);
  expect(
    await refusal(late.command(sessionId, 'person.admit', { personId: await idOf(late) })),
  ).toBe(waiting);

  await moderator.command('seat.give', { personId: await idOf(late) });
  await moderator.command('person.turn-away', { personId: await idOf(unwanted) });
  expect(seatHeldBy((await late.enter(sessionId)).state, await idOf(late))).toBeDefined();
  await unwanted.api.guests.join.mutate({ token });
  expect(await refusal(unwanted.enter(sessionId))).toMatch('did not admit you');
  await unwanted.api.guests.askAgain.mutate({ sessionId });
  expect(await refusal(unwanted.enter(sessionId))).toBe(waiting);
  const stranger = await idOf(await (await team.convene()).admit('Stranger'));
  expect(await refusal(moderator.command('seat.give', { personId: stranger }))).toMatch(
    'no access to this session',
  );
});

describe('a personal link', () => {
  test('makes Monday’s laptop and Thursday’s phone one voter', async () => {
    const { sessionId, moderator, guest: laptop } = await team.voting();
    const { rejoinLink } = await laptop.visitor.api.sessions.access.query({ sessionId });
    const phone = await (await new Visitor(server).rejoin(tokenOf(rejoinLink))).enter(sessionId);
    await laptop.cast('agree');
    await phone.cast('disagree', 'On reflection, no.');
    await moderator.command('vote.close', { vote: 1 });
    expect(moderator.state.vote.result.people).toEqual({
      agree: 0,
      abstain: 0,
      disagree: 1,
      block: 0,
    });
    expect(admin.received.join()).not.toContain(tokenOf(rejoinLink));
  });

  test('opens no other person, no account, and nothing once its guest is removed', async () => {
    const { sessionId, admit } = await team.convene();
    const guest = await admit('Guest');
    const token = tokenOf((await guest.api.sessions.access.query({ sessionId })).rejoinLink);
    const personId = await idOf(guest);
    expect((await member.api.sessions.access.query({ sessionId })).rejoinLink).toBeNull();
    for (const other of [token.replace(personId, admin.id), token.slice(0, -1), '']) {
      expect(await refusal(new Visitor(server).rejoin(other))).toMatch('not valid');
    }
    await admin.command(sessionId, 'person.remove', { personId });
    expect(await refusal(new Visitor(server).rejoin(token))).toMatch('removed you');
  });
});

test('a moderator who drops for 20 seconds is still moderator, and after two minutes is taken over from', async () => {
  const { sessionId, moderator, guest } = await team.sitting();
  const takeOver = (visitor) => visitor.command(sessionId, 'office.take');
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
  async function drop() {
    await guest.until(({ present }) => present.includes('Founder'));
    moderator.close();
    await guest.until(({ present }) => !present.includes('Founder'));
  }

  pass(600);
  expect(await refusal(takeOver(member))).toMatch('only after 2 minutes away');
  await drop();
  pass(20);
  expect(await refusal(takeOver(member))).toMatch('only after 2 minutes away');
  await (await moderator.open()).command('floor.pause');

  await drop();
  const left = Date.now();
  pass(120);
  expect(await member.api.sessions.absences.query({ sessionId })).toMatchObject({
    moderator: left,
  });
  expect(await refusal(takeOver(guest.visitor))).toMatch('must be an admin or a member');
  await takeOver(member);
  await moderator.open();
  expect(await refusal(moderator.command('floor.resume'))).toMatch('Only the moderator');
  expect(recordOf(moderator.state).gaps).toContain(
    'Member took over as moderator from Founder, who was away.',
  );
});

test('the workspace’s monthly cap pauses a room before the call, until an admin raises it', async () => {
  const { moderator } = await team.sitting({
    seats: [{ name: 'Finance', model: 'openai/gpt-5' }],
    meeting: { openings: false, pace: 'go-ahead' },
  });
  await admin.api.costs.setCap.mutate({ workspaceId, cap: '0.01' });
  await moderator.command('floor.advance', { seatId: 's1' });
  await moderator.until(({ state }) => capReached(state)?.cap === 'month');
  expect(mock.requests.map(({ schemaName }) => schemaName)).toEqual(['check']);

  await admin.api.costs.setCap.mutate({ workspaceId, cap: '0.02' });
  await moderator.until(({ turn }) => turn.holds === 2);
  expect(mock.requests).toHaveLength(1);

  await admin.api.costs.setCap.mutate({ workspaceId, cap: null });
  await moderator.until(({ floor }) => floor === 'Founder');
  expect(mock.requests).toHaveLength(2);
});

test('AI seats can run a session alone, and a member then takes its conclusion up', async () => {
  const council = { question: 'Do we?', model: 'openai/a', settings: { maxRounds: 1 } };
  const { sessionId } = await admin.api.sessions.create.mutate({
    workspaceId,
    council,
    unattended: true,
  });
  const tab = await (await member.enter(sessionId)).reaches('ended');
  expect(recordOf(tab.state).status.label).toBe('Not signed');
  await tab.command('session.take-up');
  expect(tab.state).toMatchObject({
    phase: 'motion',
    moderatorId: member.id,
    deciderId: member.id,
  });
});
