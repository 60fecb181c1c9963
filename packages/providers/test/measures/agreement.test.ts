import { placingsOf } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { ALPHA, BETA, FAILS, GAMMA, mockedStages, people, SIGNATURE } from '../stages/staged';
import { begin, close, figuresIn, open } from './figures';

const { attended, unattended, play } = await mockedStages();

const ONE_ROUND = { options: ['Launch', 'Wait', 'Drop'], settings: { maxRounds: 1 } };
const lobby = (seats, options) =>
  attended({ ...ONE_ROUND, seats, meeting: { openings: true } }, { start: false, ...options });
const backs = (position, speech = 'Four words said here.') => ({ position, speech });
const votes = (choice) => ({ choice, reason: 'So.' });

/**
 * | Seat  | Opening | Round 1 | Ballot   |
 * | Ana   | A       | A       | agree    |
 * | Ben   | B       | A       | agree    |
 * | Alpha | B       | B       | disagree |
 * | Cai   | C       | B       | disagree |
 * | Beta  | B       | A       | agree    |
 * | Gamma | B       | B       | block    |
 * | Dee   | A       | A       | abstain  |
 */
async function meeting() {
  play({
    opening: backs('B'),
    'speech alpha': backs('B'),
    'speech beta': backs('A'),
    'speech gamma': backs('B'),
    'ballot alpha': votes('disagree'),
    'ballot beta': votes('agree'),
    'ballot gamma': votes('block'),
  });
  const [ana, ben, cai, dee] = people('Ana', 'Ben', 'Cai', 'Dee');
  const room = await lobby([ana, ben, ALPHA, cai, BETA, GAMMA, dee]);
  for (const [who, position] of Object.entries({ ana: 'A', ben: 'B', cai: 'C', dee: 'A' })) {
    await open(room, who, position);
  }
  await room.wait(3 * 24 * 3600);
  await begin(room);
  await room.back('A', 'A', 'B', 'A');
  await room.wait(25 * 60);
  await room.openVote();
  const ballots = { ana: 'agree', ben: 'agree', cai: 'disagree', dee: 'abstain' };
  for (const [who, choice] of Object.entries(ballots)) await room.cast(who, choice);
  return room;
}

test('a meeting of four people and three models', async () => {
  const room = await (await meeting()).vote();
  expect(placingsOf(room.state)).toEqual([]);
  await room.when('decider', 'decision.sign', SIGNATURE);

  expect(figuresIn(room, 'agreement')).toEqual({
    'people/opening': 0.5,
    'people/close': 0.75,
    'ai/opening': 1,
    'ai/close': 0.667,
  });
  // People: 1 + ⅔ log₂(5/6) + ⅓ log₂(2/3). AI: 1 + ⅔ log₂(1/2).
  expect(figuresIn(room, 'ballots')).toEqual({ 'people/50': 0.63, 'ai/0': 0.333 });
  expect(figuresIn(room, 'differ')).toEqual({ 'opening/yes': 1, 'close/yes': 1, 'vote/yes': 1 });
  // Ben after Ana, Cai after Alpha, and Beta after Ben.
  expect(figuresIn(room, 'changes')).toEqual({
    'people/people': 1,
    'people/ai': 1,
    'ai/people': 1,
  });
  // Four of seven seats; eight turns of two words each against six of four.
  expect(figuresIn(room, 'floor')).toEqual({ seats: 0.571, turns: 0.571, words: 0.4 });
  expect(figuresIn(room, 'minutes')).toEqual({ 15: 25 });
  expect(figuresIn(room, 'rounds')).toEqual({ 1: 1 });
  expect(figuresIn(room, 'endings')).toEqual({ MaxRounds: 1 });
  expect(placingsOf(room.state).map(({ label }) => label)).toContain(
    'A change of position · People · After AI',
  );
});

describe('nothing counts that was never revealed', () => {
  test('ballots, when the session is closed during the vote', async () => {
    const room = await close(await meeting());
    expect(figuresIn(room, 'ballots')).toEqual({});
    expect(figuresIn(room, 'differ')).toEqual({ 'opening/yes': 1, 'close/yes': 1 });
    expect([figuresIn(room, 'minutes'), figuresIn(room, 'rounds')]).toEqual([{}, {}]);
  });

  test.each([
    ['any opening, in the lobby', false, {}],
    ['the models’ openings, once people’s are revealed', true, { 'people/opening': 0.5 }],
  ])('%s', async (_, started, agreement) => {
    play({ opening: backs('A') });
    const room = await lobby([...people('Ana', 'Ben'), ALPHA, BETA]);
    await open(room, 'ana', 'A');
    await open(room, 'ben', 'B');
    if (started) await room.when('moderator', 'session.start');
    await close(room);
    expect(figuresIn(room, 'agreement')).toEqual(agreement);
    expect([figuresIn(room, 'differ'), figuresIn(room, 'floor')]).toEqual([{}, {}]);
    expect(figuresIn(room, 'endings')).toEqual({ ClosedEarly: 1 });
  });
});

test('a late opening counts at the close, and not at the opening', async () => {
  play();
  const room = await lobby(people('Ana', 'Ben', 'Cai'));
  await open(room, 'ana', 'A');
  await open(room, 'ben', 'B');
  await room.when('moderator', 'session.start');
  await open(room, 'cai', 'A');
  await room.when('moderator', 'discussion.open');
  await close(await room.say('Yes.', 'No.', 'Yes.'));
  expect(figuresIn(room, 'agreement')).toEqual({ 'people/opening': 0.5, 'people/close': 0.667 });
});

test('an offline seat, a seat that nobody took and one that failed agree with nobody', async () => {
  play({
    opening: backs('A'),
    'opening beta': backs('B'),
    'speech alpha': backs('A'),
    'speech beta': backs('B'),
    'speech gamma': FAILS,
    ballot: votes('agree'),
    'ballot beta': votes('block'),
  });
  const seats = [GAMMA, ALPHA, BETA, { name: 'Offline' }, ...people('Absent', 'Ana')];
  const room = await lobby(seats, { untaken: ['Absent'] });
  await open(room, 'ana', 'A');
  await begin(room);
  await room.back('A');
  await close(await room.vote({ ana: 'agree' }));

  expect(room.record.emptyChairs.map(({ name }) => name)).toEqual(['Gamma', 'Absent']);
  // Ana is one voice, which is no agreement; and AI is tied, so it leans no way.
  expect(figuresIn(room, 'agreement')).toEqual({ 'ai/opening': 0.5, 'ai/close': 0.5 });
  expect(figuresIn(room, 'ballots')).toEqual({ 'ai/0': 0 });
  expect(figuresIn(room, 'differ')).toEqual({});
  // Ana's two turns, against Gamma's opening and two each from Alpha and Beta.
  expect(figuresIn(room, 'floor')).toMatchObject({ seats: 0.25, turns: 0.286 });
});

test('merged options count as one, and moving between them is no change', async () => {
  play();
  const room = await lobby(people('Ana', 'Ben', 'Cai'));
  await open(room, 'ana', 'A');
  await open(room, 'ben', 'C');
  await open(room, 'cai', 'A');
  await (await begin(room)).back('C', 'C');
  await room.when('moderator', 'option.merge', { optionId: 'C', into: 'A' });
  await close(await room.back('B'));
  expect(figuresIn(room, 'agreement')).toEqual({ 'people/opening': 1, 'people/close': 0.667 });
  expect(figuresIn(room, 'changes')).toEqual({ 'people/nobody': 1 });
});

describe('with no openings', () => {
  const changing = () => ({
    'speech alpha': [backs('A'), backs('A')],
    'speech beta': [backs('B'), backs('A')],
    'speech gamma': [backs('C'), backs('A')],
  });
  const seats = [ALPHA, BETA, GAMMA];

  test.each([
    [true, { 'ai/ai': 2 }],
    [false, { 'ai/nobody': 2 }],
  ])('a Panel has only a close; history %s', async (includeHistory, changes) => {
    play(changing());
    const settings = { maxRounds: 2, includeHistory };
    const room = await unattended({ ...ONE_ROUND, seats, settings });
    expect(figuresIn(room, 'agreement')).toEqual({ 'ai/close': 1 });
    expect(figuresIn(room, 'changes')).toEqual(changes);
  });

  test('sealed drafts are the opening, and those revealed together are followed together', async () => {
    play({
      'draft alpha': backs('A'),
      'draft beta': backs('B'),
      'improve alpha': backs('B'),
      'improve beta': backs('B'),
    });
    const room = await attended({
      protocol: 'collaborate',
      seats: [ALPHA, BETA, ...people('Ana')],
    });
    await room.back('B', 'B');
    await close(room);
    expect(figuresIn(room, 'agreement')).toEqual({ 'ai/opening': 0.5, 'ai/close': 1 });
    expect(figuresIn(room, 'changes')).toEqual({ 'ai/both': 1 });
    expect(figuresIn(room, 'differ')).toEqual({ 'close/no': 1 });
  });
});
