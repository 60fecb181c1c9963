import { MISSING, redaction } from '@council/engine';
import { NOW, people, SIGNATURE } from '@council/engine/testing';
import { expect, test } from 'vitest';
import { expectProjectionsAgree } from '../../db/test/projections';
import { newWorkspace, openStore, storedSession } from '../../db/test/store';
import { sessionsNeeding } from '../src/briefing/briefing';
import { commitmentsDue } from '../src/briefing/commitments';
import { guestSessions } from '../src/briefing/guest-sessions';
import { precedentsFor } from '../src/briefing/precedents';
import { latestStances } from '../src/briefing/stances';

const { prisma, log } = await openStore();
const later = (days) => new Date(Date.parse(NOW) + days * 24 * 60 * 60 * 1000);
const dayAfter = (days) => later(days).toISOString().slice(0, 10);

async function sitting(council, options) {
  const workspaceId = await newWorkspace(prisma);
  const seats = people('Finance', 'Legal');
  const room = await storedSession(prisma, { seats, ...council }, { workspaceId, ...options });
  return {
    room,
    workspaceId,
    /** What each of these people is told of the session, so many days on. */
    needs: async (personIds, days = 0) => {
      const told = await Promise.all(
        personIds.map((personId) =>
          sessionsNeeding(prisma, { workspaceId, personId }, later(days)),
        ),
      );
      return told.map((sessions) =>
        sessions
          .flatMap(({ need, blockers, ruleBlockers }) => [need, ...blockers, ...ruleBlockers])
          .join(': '),
      );
    },
  };
}

test('an opening is owed until it is filed, and again once the question has changed', async () => {
  const { room, needs } = await sitting({ meeting: { openings: true } }, { start: false });
  const everyone = ['finance', 'legal', 'moderator'];
  await room.when('finance', 'opening.file', { answer: { speech: 'Yes.' } });
  expect(await needs(everyone, 30)).toEqual(['', 'opening', '']);

  await room.when('moderator', 'session.reframe', { question: 'Do we wait?' });
  expect(await needs(everyone)).toEqual(['opening', 'opening', '']);

  await room.when('moderator', 'session.start');
  expect(await needs(everyone)).toEqual(['live', 'live', 'live']);
});

test('someone removed is told nothing until the end, and a new decider takes the signature', async () => {
  const { room, needs } = await sitting();
  const guestPasses = { create: { sessionId: room.id } };
  await prisma.person.create({ data: { id: 'legal', name: 'Guest', guestPasses } });
  expect(await guestSessions(prisma, 'legal')).toMatchObject([{ id: room.id }]);
  expect(await guestSessions(prisma, 'finance')).toEqual([]);

  await room.vote({ finance: 'agree', legal: 'block' });
  await room.when('moderator', 'person.remove', { personId: 'legal' });
  await room.when('decider', 'office.hand', { office: 'decider', personId: 'finance' });
  expect(await needs(['legal', 'decider', 'finance'])).toEqual([
    '',
    'blocker: Legal',
    'signature: Legal',
  ]);
  expect(await guestSessions(prisma, 'legal')).toEqual([]);

  await room.when('finance', 'decision.sign', { ...SIGNATURE, reason: 'We must.' });
  expect(await needs(['legal'])).toEqual(['blocker: Legal']);
});

test('a block is flagged once it is counted, and for two weeks after it is signed over', async () => {
  const { room, needs } = await sitting();
  expect(await needs(['finance', 'manager'])).toEqual(['live', 'live']);
  expect(await needs(['finance'], 2)).toEqual(['']);

  await room.openVote();
  await room.cast('legal', 'block');
  expect(await needs(['decider', 'manager'])).toEqual(['live', 'live']);

  await room.vote({ finance: 'agree' });
  expect(await needs(['decider', 'manager'], 90)).toEqual(['signature: Legal', 'blocker: Legal']);

  await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'We must.' });
  expect(await needs(['decider'], 14)).toEqual(['blocker: Legal']);
  expect(await needs(['decider'], 15)).toEqual(['']);
});

test('a block that was changed, or that was heeded, is not flagged', async () => {
  const changed = await sitting();
  await changed.room.openVote();
  await changed.room.cast('legal', 'block');
  await changed.room.vote({ legal: 'disagree' });
  expect(await changed.needs(['decider'])).toEqual(['signature']);

  const heeded = await sitting();
  await heeded.room.vote({ legal: 'block' });
  await heeded.room.when('decider', 'decision.decline');
  expect(await heeded.needs(['decider'])).toEqual(['']);
});

test('an action or a review is told to its owner from a week before it is due until it is met', async () => {
  const { room, workspaceId } = await sitting();
  await room.vote({ finance: 'agree', legal: 'agree' });
  await room.when('decider', 'decision.sign', {
    ...SIGNATURE,
    reviewDate: dayAfter(30),
    actions: [{ text: 'Tell sales.', ownerId: 'finance', due: dayAfter(10) }],
  });
  const due = async (personId, days, where = workspaceId) =>
    (await commitmentsDue({ prisma }, { workspaceId: where, personId }, later(days))).map(
      ({ action }) => action ?? 'review',
    );

  for (const days of [3, 400]) expect(await due('finance', days)).toEqual(['Tell sales.']);
  expect(await due('finance', 2)).toEqual([]);
  expect(await due('decider', 23)).toEqual(['review']);
  expect(await due('finance', 10, await newWorkspace(prisma))).toEqual([]);

  await room.when('legal', 'action.add', { text: 'Amend.', personId: 'legal', due: dayAfter(9) });
  await room.when('legal', 'action.update', { action: 1, personId: 'finance' });
  expect([await due('finance', 10), await due('legal', 10)]).toEqual([
    ['Amend.', 'Tell sales.'],
    [],
  ]);
  await room.when('finance', 'action.update', { action: 0, status: 'done' });
  expect(
    await commitmentsDue({ prisma }, { workspaceId, personId: 'finance' }, later(10)),
  ).toMatchObject([{ action: 'Amend.', place: 1 }]);
  await room.when('finance', 'action.update', { action: 1, status: 'dropped' });
  expect(await due('finance', 10)).toEqual([]);

  const unsure = { outcome: 'inconclusive', asExpected: 'unclear', againOn: dayAfter(90) };
  await room.when('legal', 'outcome.review', unsure);
  expect([await due('decider', 82), await due('decider', 83)]).toEqual([[], ['review']]);
  await expectProjectionsAgree(prisma, room.id, await log.read(room.id, 0));
  await room.when('legal', 'outcome.review', { outcome: 'confirmed', asExpected: 'yes' });
  expect(await due('decider', 400)).toEqual([]);
});

test('a guest’s action is told to them and to the signer, until it is done', async () => {
  const { room, workspaceId, needs } = await sitting({ seats: people('Finance', 'Dana') });
  const guestPasses = { create: { sessionId: room.id } };
  await prisma.person.create({ data: { id: 'dana', name: 'Dana', guestPasses } });
  await room.vote({ finance: 'agree', dana: 'agree' });
  const actions = ['finance', 'dana'].map((ownerId) => {
    return { text: `For ${ownerId}.`, ownerId, due: dayAfter(3) };
  });
  await room.when('decider', 'decision.sign', { ...SIGNATURE, reviewDate: dayAfter(30), actions });
  const due = (personId) =>
    commitmentsDue({ prisma, driver: room.driver }, { workspaceId, personId }, later(0));

  expect(await due('decider')).toMatchObject([{ action: 'For dana.', guest: 'The dana' }]);
  expect(await due('finance')).toMatchObject([{ action: 'For finance.', guest: undefined }]);
  expect(await guestSessions(prisma, 'dana')).toMatchObject([{ actions: [{ place: 1 }] }]);
  expect(await needs(['decider'])).toEqual(['']);

  const name = { kind: 'name', personId: 'dana', spellings: [] };
  await room.driver.amend(
    room.id,
    { id: 'admin', name: 'Admin', guest: false },
    redaction(name, 'Asked for.'),
  );
  expect(await due('decider')).toMatchObject([{ guest: MISSING }]);

  await room.when('dana', 'action.update', { action: 1, status: 'done' });
  expect(await due('decider')).toEqual([]);
  expect(await guestSessions(prisma, 'dana')).toMatchObject([{ actions: [] }]);
});

test('a precedent carries its motion and the dissent that was counted, and no hidden ballot', async () => {
  const { room, workspaceId } = await sitting();
  await room.openVote('Launch on 2 March.');
  await room.cast('finance', 'block', 'A passing doubt.');
  await room.cast('legal', 'disagree', 'The contracts forbid it.');
  await room.vote({ finance: 'agree' });
  await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'We must.' });

  const find = () => precedentsFor({ prisma, driver: room.driver }, workspaceId, 'Price by usage?');
  const found = await find();
  expect(found).toMatchObject([
    {
      id: room.id,
      motion: 'Launch on 2 March.',
      signedAt: NOW,
      dissent: [{ name: 'Legal', words: 'The contracts forbid it.' }],
      outcome: null,
      brief: expect.stringContaining('> The contracts forbid it.'),
    },
  ]);
  expect(JSON.stringify(found)).not.toContain('doubt');

  const [{ seatId }] = found[0].dissent;
  for (const [outcome, happened, left] of [
    ['reversed', 'yes', { dissent: [{ happened: 'yes' }], settled: 0 }],
    ['confirmed', 'no', { dissent: [], settled: 1 }],
  ]) {
    const review = { outcome, asExpected: 'unclear', objections: { [seatId]: happened } };
    await room.when('decider', 'outcome.review', review);
    expect(await find()).toMatchObject([{ outcome, ...left }]);
  }
});

const REVIEW = { protocol: 'review', options: [], rules: 'launch-readiness' };
const HOLE = { open_critical_vulnerabilities: 1 };

test('a rule seat’s blocker is flagged until its fact is corrected, and keeps nobody from their seat', async () => {
  const { room, needs } = await sitting({ rules: 'launch-readiness', facts: HOLE });
  expect(await needs(['finance', 'manager'])).toEqual(['live: Security', 'blocker: Security']);
  expect(await needs(['finance'], 14)).toEqual(['blocker: Security']);

  await room.when('finance', 'facts.state', { facts: { open_critical_vulnerabilities: 0 } });
  expect(await needs(['manager'])).toEqual(['live']);
});

test('a rule seat’s blocker stays flagged if it was signed over or nobody signed, and not if it was heeded', async () => {
  async function signed(motionOf) {
    const { room, needs } = await sitting({ ...REVIEW, facts: HOLE });
    await room.openVote(motionOf(room.state));
    await room.vote({ finance: 'agree', legal: 'agree' });
    expect(await needs(['decider'], 90)).toEqual(['signature: Security']);
    await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'So be it.' });
    return needs(['manager']);
  }
  expect(await signed(() => 'Launch anyway.')).toEqual(['blocker: Security']);
  expect(await signed(({ conclusion }) => conclusion.recommendation)).toEqual(['']);

  const alone = await sitting({ ...REVIEW, seats: [], facts: HOLE }, { attended: false });
  expect(await alone.needs(['manager'], 14)).toEqual(['blocker: Security']);
  expect(await alone.needs(['manager'], 15)).toEqual(['']);
});

test('each rule seat’s stance is from the last session in which it checked a rule, of those that one may see', async () => {
  const facts = { ...HOLE, rollback_tested: true };
  const { room: first, workspaceId } = await sitting({ ...REVIEW, facts });
  const stances = async (personId, where = workspaceId) =>
    (await latestStances(prisma, { workspaceId: where, personId })).flatMap(({ seats }) =>
      seats.map(({ name, stance, sessionId }) => [name, stance, sessionId]),
    );
  const reliability = ['Reliability', null, first.id];
  expect(await stances('legal')).toEqual([['Security', 'blocker', first.id], reliability]);
  expect(await stances('legal', await newWorkspace(prisma))).toEqual([]);

  const council = { ...REVIEW, seats: people('Finance', 'Legal') };
  const second = await storedSession(prisma, council, { workspaceId });
  await second.wait(60);
  await second.when('finance', 'facts.state', { facts: { open_critical_vulnerabilities: 0 } });
  await second.when('moderator', 'person.remove', { personId: 'legal' });
  expect(await stances('finance')).toEqual([['Security', null, second.id], reliability]);
  expect(await stances('legal')).toEqual([['Security', 'blocker', first.id], reliability]);
  await expectProjectionsAgree(prisma, first.id, await log.read(first.id, 0));

  await second.when('finance', 'facts.state', { facts: { open_critical_vulnerabilities: null } });
  expect(await stances('finance')).toEqual(await stances('legal'));
});
