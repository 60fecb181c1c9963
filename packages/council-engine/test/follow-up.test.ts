import { describe, expect, test } from 'vitest';
import {
  briefFromDecision,
  hindsightOf,
  latestReview,
  personName,
  reconvenedAs,
  reviewDue,
  verifyLog,
} from '../src';
import { given, person, SIGNATURE } from './room';

const guest = (id) => ({ id, name: `The ${id}`, guest: true });
const ACTIONS = [
  { text: 'Tell the customers.', ownerId: 'sales', due: '2031-04-01' },
  { text: 'Amend the contracts.', ownerId: 'legal', due: '2031-04-15' },
];

/** Legal (s2) disagrees. It and Finance (s1) say what would change their minds. */
async function signed(council) {
  const room = await given({ meeting: { openings: true }, ...council }, { start: false });
  const open = (who, position, changeMyMind) =>
    room.when(who, 'opening.file', { answer: { speech: 'My view.', position, changeMyMind } });
  await open('finance', 'A', 'Churn over 5%.');
  await open('legal', 'B', 'A signed waiver.');
  await room.when('moderator', 'session.start');
  if (room.state.phase === 'openings') await room.when('moderator', 'discussion.open');
  await room.vote({ finance: 'agree', sales: 'agree', legal: 'disagree' });
  return room.when('decider', 'decision.sign', { ...SIGNATURE, actions: ACTIONS, reason: 'So.' });
}

describe('an action', () => {
  test('starts open, and keeps whatever an update leaves out', async () => {
    const room = await signed();
    await room.when('manager', 'action.update', { action: 1, status: 'done' });
    expect(room.state.actions).toEqual([
      { ...ACTIONS[0], status: 'open' },
      { ...ACTIONS[1], status: 'done', changed: { at: expect.any(String), by: 'manager' } },
    ]);
    expect(personName(room.state, 'manager')).toBe('The manager');
  });

  test('can be marked done after its date, but not moved into the past', async () => {
    const room = await (await signed()).wait(60 * 24 * 3600);
    await room.when('sales', 'action.update', { action: 0, status: 'done', due: '2031-04-01' });
    expect(await room.refusal('sales', 'action.update', { action: 0, due: '2031-04-02' })).toMatch(
      'due: is in the past',
    );
    expect(await room.refusal('sales', 'action.update', { action: 2 })).toMatch('no such action');
  });

  test('can go to a member who was not there, but to no viewer or guest from outside', async () => {
    const room = await signed();
    room.whereabouts = { viewer: { mayAct: false }, caller: { guest: true } };
    for (const personId of ['viewer', 'caller']) {
      expect(await room.refusal('decider', 'action.update', { action: 0, personId })).toMatch(
        'personId: must have taken part',
      );
    }
    await room.when('manager', 'action.add', { text: 'Ask.', personId: 'ops', due: '2031-05-01' });
    expect(personName(room.state, room.state.actions[2].ownerId)).toBe('The ops');
  });

  test('is one whose status a guest can set only if it is their own', async () => {
    const room = await signed();
    await room.when(guest('sales'), 'action.update', { action: 0, status: 'dropped' });
    expect(room.state.actions[0].status).toBe('dropped');
    for (const [type, fields] of [
      ['action.update', { action: 1, status: 'done' }],
      ['action.update', { action: 0, due: '2032-01-01' }],
      ['action.update', { action: 1, personId: 'sales' }],
      ['action.add', { text: 'Ask.', personId: 'sales', due: '2031-05-01' }],
      ['outcome.review', { outcome: 'reversed', asExpected: 'no' }],
      ['tags.set', { tags: ['mine'] }],
    ]) {
      expect(await room.refusal(guest('sales'), type, fields)).toMatch('not-allowed');
    }
  });
});

describe('the outcome review', () => {
  test('holds each objection and each condition against what happened', async () => {
    const room = await signed();
    expect(reviewDue(room.state)).toBe(SIGNATURE.reviewDate);
    await room.when('manager', 'outcome.review', {
      outcome: 'reversed',
      asExpected: 'no',
      objections: { s2: 'yes' },
      conditions: { s1: 'yes' },
    });
    expect(hindsightOf(room.state)).toMatchObject({
      objections: [{ name: 'Legal', words: 'legal chose to disagree.', happened: 'yes' }],
      conditions: [
        { name: 'Finance', words: 'Churn over 5%.', happened: 'yes' },
        { name: 'Legal', words: 'A signed waiver.', happened: 'unclear' },
      ],
    });
    expect(reviewDue(room.state)).toBeUndefined();
  });

  test('counts a blocker that was signed over as an objection', async () => {
    const room = await signed({
      rules: { set: 'back-office', seats: ['operations'] },
      facts: { supplier_sla_in_place: false },
    });
    expect(hindsightOf(room.state).objections).toMatchObject([
      { name: 'Legal', side: 'people' },
      { name: 'Operations', side: 'rules', words: 'The supplier has no SLA.' },
    ]);
  });

  test('is corrected by another, and both stay in a log that verifies', async () => {
    const room = await signed();
    const unsure = { outcome: 'inconclusive', asExpected: 'unclear', againOn: '2032-01-10' };
    await room.when('manager', 'outcome.review', unsure);
    expect(reviewDue(room.state)).toBe('2032-01-10');
    await room.when('decider', 'outcome.review', { outcome: 'confirmed', asExpected: 'yes' });
    expect(room.state.reviews.map(({ outcome }) => outcome)).toEqual(['inconclusive', 'confirmed']);
    expect(latestReview(room.state).by).toBe('decider');
    expect(verifyLog(await room.exported()).intact).toBe(true);
  });

  test('is refused for a seat that never objected, and where nothing was signed', async () => {
    const review = { outcome: 'confirmed', asExpected: 'yes' };
    expect(
      await (
        await signed()
      ).refusal('manager', 'outcome.review', {
        ...review,
        objections: { s1: 'yes' },
      }),
    ).toMatch('objections.s1: is not a seat that has one on record');
    const closed = await (await given()).when('moderator', 'session.close');
    expect(await closed.refusal('manager', 'outcome.review', review)).toMatch('Only a signed');
  });
});

test('a tag is the same however it is typed', async () => {
  const room = await given();
  await room.when('manager', 'tags.set', { tags: ['#Pricing', ' pricing ', 'Q3  plan', '#'] });
  expect(room.state.tags).toEqual(['pricing', 'q3 plan']);
});

test('a session points once at the one that reconvenes it', async () => {
  const room = await signed();
  await room.driver.amend(room.id, person('manager'), reconvenedAs('next'));
  await room.driver.amend(room.id, person('manager'), reconvenedAs('next'));
  expect(room.state.successors).toEqual([{ sessionId: 'next', at: expect.any(String) }]);
});

test('a decision goes into a brief with its dissent, and what its review found', async () => {
  const room = await signed();
  expect(briefFromDecision(room.state)).toMatch(/### Outcome\n\nIt has not been reviewed\.$/);

  await room.when('sales', 'action.update', { action: 0, status: 'done' });
  await room.when('manager', 'outcome.review', {
    outcome: 'reversed',
    asExpected: 'no',
    objections: { s2: 'yes' },
    conditions: { s1: 'yes' },
    note: 'Two left.\n# Then a third.',
  });
  const brief = briefFromDecision(room.state);
  const [{ reason }] = room.state.vote.ballots.filter(({ choice }) => choice === 'disagree');
  expect(brief).toContain(`> ${room.state.vote.motion}`);
  expect(brief).toContain(`Legal disagreed (on review: came true):\n\n> ${reason}`);
  expect(brief).toContain('Finance (on review: happened):\n\n> Churn over 5%.');
  expect(brief).toContain('- Done: Tell the customers. (The sales, due 2031-04-01)');
  expect(brief).toContain('did not happen.\n\n> Two left.\n> # Then a third.');
  expect(briefFromDecision((await given()).state)).toBe('');
});
