import { describe, expect, test } from 'vitest';
import { given, people } from './room';

const until = (termination, council) =>
  given({ ...council, settings: { maxRounds: 3, termination } });
const asks = (condition) => ({ reason: 'condition-met', condition });

describe('consensus', () => {
  test.each([
    ['AAB', {}, true],
    ['AA-', {}, true],
    ['AB-', {}, false],
    ['A--', { minParticipants: 1 }, false],
    ['AAB', { minParticipants: 3 }, false],
    ['AAA', { minParticipants: 3 }, true],
    ['AABB', {}, false],
    ['AAB-', {}, false],
    ['AAAB', {}, true],
    ['AA---', { minParticipants: 2 }, false],
  ])('people backing %s with %j: %s', async (positions, settings, met) => {
    const letters = positions.split('');
    const seats = people(...letters.map((_letter, index) => `Seat${index}`));
    const room = await until({ type: 'consensus', ...settings }, { seats });
    await room.back(...letters.map((letter) => (letter === '-' ? null : letter)));
    expect(room.state.pause).toEqual(met ? asks('Consensus') : undefined);
  });

  test('waits until every seat has had a turn, then asks the moderator', async () => {
    const room = await (await until({ type: 'consensus' })).back('A', 'A');
    expect(room.floor).toBe('Sales');
    expect((await room.back('B')).floor).toBeUndefined();
    await room.when('moderator', 'floor.conclude');
    expect(room.state).toMatchObject({ termination: 'Consensus', roundsCompleted: 1 });
  });

  test('can come in mid-round, which is not counted as a whole one', async () => {
    const room = await (await until({ type: 'consensus' })).back('A', 'B', null, 'B');
    await room.when('moderator', 'floor.conclude');
    expect(room.state).toMatchObject({ termination: 'Consensus', roundsCompleted: 1 });
  });

  test('after going on, asks again only once all have been heard again', async () => {
    const room = await (await until({ type: 'consensus' })).back('A', 'A', 'A');
    await (await room.when('moderator', 'floor.resume')).back('A', 'A');
    expect(room.floor).toBe('Sales');
    expect((await room.back('A')).state.pause).toEqual(asks('Consensus'));
  });

  test('by keyword counts distinct seats’ latest turns, and not positions', async () => {
    const room = await until({ type: 'consensus', keywords: ['I agree', 'consensus reached'] });
    await room.say('I agree. I agree!', { position: 'A' }, { position: 'A' });
    await room.say('I have doubts now.', 'I agree with Sales.');
    expect(room.state.pause).toBeUndefined();
    expect((await room.say('Consensus reached.')).state.pause).toEqual(asks('Consensus'));
  });
});

describe('keyword', () => {
  const APPROVAL = { type: 'keyword', keyword: 'APPROVED' };

  test('stops at the turn that affirms it, and asks the moderator', async () => {
    const room = await (await until(APPROVAL)).say('NOT APPROVED', 'APPROVED');
    expect(room.state.pause).toEqual(asks('Keyword'));
    await room.when('moderator', 'floor.conclude');
    expect(room.state).toMatchObject({ termination: 'Keyword', roundsCompleted: 0 });
  });

  test('the moderator can go on, and a later ending is then their own', async () => {
    const room = await (await until(APPROVAL)).say('APPROVED');
    await (await room.when('moderator', 'floor.resume')).say('Not so fast.');
    expect(room.floor).toBe('Sales');
    await room.when('moderator', 'floor.conclude');
    expect(room.state.termination).toBe('ModeratorDecision');
  });

  test('on the very last turn there is nothing to ask', async () => {
    const room = await given({ settings: { maxRounds: 1, termination: APPROVAL } });
    await room.say('1', '2', 'APPROVED');
    expect(room.state).toMatchObject({ phase: 'motion', termination: 'Keyword' });
  });

  test('an offline seat that quotes it affirms nothing', async () => {
    const seats = [{ name: 'Finance', charter: 'Budget' }, { name: 'Legal' }];
    const brief = 'The budget for this year is APPROVED.';
    const room = await until(APPROVAL, { seats, brief });
    expect(room.state.turns[0].speech).toContain(brief);
    expect(room.state.termination).toBe('MaxRounds');
  });
});

test('under moderator-decision, no seat’s words close the discussion', async () => {
  const room = await until({ type: 'moderator-decision' });
  await room.say('The discussion is complete.', 'End discussion.', 'We conclude.');
  expect(room.floor).toBe('Finance');
  await room.when('moderator', 'floor.conclude');
  expect(room.state.termination).toBe('ModeratorDecision');
});

test.each([
  { type: 'max-rounds' },
  { type: 'consensus' },
  { type: 'moderator-decision' },
  { type: 'keyword', keyword: 'GO' },
])('the round cap holds under $type', async (termination) => {
  const room = await until(termination);
  while (room.turn) await room.say('Good question.');
  expect(room.speakers).toHaveLength(9);
  expect(room.state.termination).toBe('MaxRounds');
});

test.each(['floor.resume', 'floor.conclude'])(
  'a condition met on the last turn, during a pause, is still the reason after %s',
  async (type) => {
    const termination = { type: 'keyword', keyword: 'APPROVED' };
    const room = await (await given({ settings: { maxRounds: 1, termination } })).say('1', '2');
    await (await room.when('moderator', 'floor.pause')).say('APPROVED');
    expect((await room.when('moderator', type)).state.termination).toBe('Keyword');
  },
);
