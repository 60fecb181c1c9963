import { describe, expect, test } from 'vitest';
import { LIMITS } from '../src';
import { given, people, Room, SIGNATURE } from './room';

const lobby = () => given({}, { start: false, untaken: ['Legal', 'Sales'] });
const talking = async () => (await given()).say('One.');
const silent = () => given();
const paused = async () => (await given()).when('moderator', 'floor.pause');
const concluding = async () =>
  (await (await given({ chair: { person: true } })).say('One.')).when(
    'moderator',
    'floor.conclude',
  );
const motion = async () => (await talking()).when('moderator', 'floor.conclude');
const voting = async () => (await given()).openVote();
const reworded = async () => (await voting()).openVote('Launch in April.');
const signing = async () => (await voting()).vote({ finance: 'agree', legal: 'agree' });
const ended = async () => (await signing()).when('decider', 'decision.sign', SIGNATURE);

const FIRST = { turnId: 'speech:1:1' };
const SECOND = { turnId: 'speech:1:2' };
const answer = (fields) => ({ ...SECOND, answer: { speech: 'Two.', ...fields } });
const AGREE = { vote: 1, choice: 'agree' };
const long = (length) => 'x'.repeat(length);
const NOT_NOW = 'wrong-phase: That cannot be done now:';

// prettier-ignore
test.each([
  [lobby, 'moderator', 'session.start', {}, 'too-few-seats: A session needs at least 2 seats filled.'],
  [lobby, 'guest', 'seat.take', { seatId: 's1' }, 'seat-taken: Finance is already taken.'],
  [lobby, 'guest', 'seat.take', { seatId: 'chair' }, 'seat-taken: Chair is already taken.'],
  [lobby, 'guest', 'seat.take', { seatId: 's9' }, 'not-found: This session has no such seat.'],
  [lobby, 'finance', 'seat.take', {}, 'seat-taken: One person can hold only one seat, besides the chair.'],
  [lobby, 'guest', 'seat.leave', { seatId: 's1' }, 'not-allowed: Only its holder or the moderator can free a seat.'],
  [lobby, 'moderator', 'seat.leave', { seatId: 's2' }, 'not-found: No person is in that seat.'],
  [lobby, 'moderator', 'floor.pause', {}, `${NOT_NOW} the session has not started.`],
  [talking, 'guest', 'seat.take', {}, `${NOT_NOW} the discussion is under way.`],
  [talking, 'finance', 'ballot.cast', AGREE, `${NOT_NOW} the discussion is under way.`],
  [talking, 'sales', 'turn.answer', answer(), 'out-of-turn: That turn is Legal’s, not yours.'],
  [talking, 'moderator', 'turn.answer', answer(), 'out-of-turn: That turn is Legal’s, not yours.'],
  [talking, 'sales', 'turn.skip', SECOND, 'out-of-turn: That turn is Legal’s, not yours.'],
  [talking, 'finance', 'turn.answer', { ...answer(), ...FIRST }, 'turn-over: That turn was already answered.'],
  [talking, 'moderator', 'turn.skip', { turnId: 'speech:9:9' }, 'not-found: This session has no such turn.'],
  [talking, 'moderator', 'turn.stop', SECOND, 'not-allowed: Only a model can be stopped. Skip this turn instead.'],
  [talking, 'moderator', 'turn.retry', FIRST, 'turn-over: Only a seat’s latest unanswered turn can be retried, while its phase lasts.'],
  [talking, 'legal', 'turn.answer', answer({ speech: ' \0\n' }), 'bad-input: speech: is required'],
  [talking, 'legal', 'turn.answer', answer({ speech: 4 }), 'bad-input: speech: must be text'],
  [talking, 'legal', 'turn.answer', answer({ speech: long(20_001) }), 'bad-input: speech: has 20,001 characters; the limit is 20,000'],
  [talking, 'legal', 'turn.answer', answer({ newOption: long(201) }), 'bad-input: newOption: has 201 characters; the limit is 200'],
  [talking, 'legal', 'turn.answer', answer({ position: 'Z' }), 'bad-input: position: must be the id of a listed option, or null'],
  [talking, 'legal', 'turn.answer', answer({ seatId: 's1' }), 'bad-input: seatId: is not a known field'],
  [talking, 'moderator', 'floor.call', { seatId: 'chair' }, 'not-found: Nobody holds that seat.'],
  [talking, 'moderator', 'floor.call', { seatId: 's1', prompt: long(4_001) }, 'bad-input: prompt: has 4,001 characters; the limit is 4,000'],
  [talking, 'moderator', 'floor.resume', {}, 'wrong-phase: The floor is not paused.'],
  [paused, 'moderator', 'floor.pause', {}, 'wrong-phase: The floor is already paused.'],
  [silent, 'moderator', 'floor.conclude', {}, 'wrong-phase: No seat has answered yet, so there is nothing to conclude.'],
  [concluding, 'legal', 'turn.answer', answer(), 'turn-over: That turn was stopped.'],
  [concluding, 'moderator', 'vote.open', { motion: 'Go.' }, `${NOT_NOW} the discussion is over and the conclusion is being written.`],
  [concluding, 'moderator', 'conclusion.write', { answer: { speech: 'Why.' } }, 'bad-input: recommendation: is required'],
  [motion, 'decider', 'decision.sign', SIGNATURE, `${NOT_NOW} the conclusion is in and the vote has not opened.`],
  [motion, 'moderator', 'vote.open', { motion: long(4_001) }, 'bad-input: motion: has 4,001 characters; the limit is 4,000'],
  [voting, 'moderator', 'vote.open', { motion: 'Launch in March. ' }, 'bad-input: motion: is already worded this way'],
  [voting, 'decider', 'decision.sign', SIGNATURE, `${NOT_NOW} the vote is open.`],
  [voting, 'moderator', 'ballot.cast', AGREE, 'not-allowed: Only people who held a seat when the vote opened can vote.'],
  [voting, 'legal', 'ballot.cast', { vote: 1, choice: 'block' }, 'bad-input: reason: is required to disagree or block'],
  [voting, 'legal', 'ballot.cast', { vote: 1, choice: 'disagree', reason: ' ' }, 'bad-input: reason: is required to disagree or block'],
  [reworded, 'legal', 'ballot.cast', AGREE, 'motion-changed: The motion was reworded. Read it, then try again.'],
  [reworded, 'moderator', 'vote.close', { vote: 1 }, 'motion-changed: The motion was reworded. Read it, then try again.'],
  [signing, 'sales', 'ballot.cast', AGREE, 'vote-closed: The vote has closed, so this ballot was not counted.'],
  [signing, 'moderator', 'vote.open', { motion: 'Wait.' }, `${NOT_NOW} the vote has closed.`],
  [signing, 'moderator', 'decision.sign', SIGNATURE, 'not-allowed: Only the decider can do that.'],
  [signing, 'moderator', 'decision.decline', {}, 'not-allowed: Only the decider can do that.'],
  [signing, 'decider', 'decision.sign', { ...SIGNATURE, confidencePercent: 100 }, 'bad-input: confidencePercent: must be a whole number from 1 to 99'],
  [signing, 'decider', 'decision.sign', { ...SIGNATURE, reviewDate: '2031-02-30' }, 'bad-input: reviewDate: must be a date, such as 2031-03-14'],
  [signing, 'decider', 'decision.sign', { ...SIGNATURE, actions: Array(31).fill({ text: 'Do.', ownerId: 'legal', due: '2031-04-01' }) }, 'bad-input: actions: the limit is 30 actions'],
  [ended, 'decider', 'decision.sign', SIGNATURE, `${NOT_NOW} the session has ended.`],
  [ended, 'moderator', 'session.close', {}, `${NOT_NOW} the session has ended.`],
].map(([session, who, type, fields, refusal]) => [session.name, who, type, refusal, session, fields]))(
  'in %s, %s’s %s gets %s',
  async (_phase, who, type, refusal, session, fields) => {
    expect(await (await session()).refusal(who, type, fields)).toBe(refusal);
  },
);

test.each([
  ['session.start', {}],
  ['session.close', {}],
  ['floor.pause', {}],
  ['floor.resume', {}],
  ['floor.call', { seatId: 's1' }],
  ['floor.conclude', {}],
  ['turn.stop', SECOND],
  ['turn.retry', FIRST],
  ['conclusion.write', { answer: {} }],
  ['vote.open', { motion: 'Go.' }],
  ['vote.close', { vote: 1 }],
])('%s is the moderator’s alone', async (type, fields) => {
  const room = await talking();
  for (const who of ['decider', 'legal', 'stranger']) {
    expect(await room.refusal(who, type, fields)).toBe(
      'not-allowed: Only the moderator can do that.',
    );
  }
});

test('a session that does not exist takes no command', async () => {
  expect(await new Room().refusal('guest', 'seat.take')).toBe(
    'not-found: There is no such session.',
  );
});

describe('limits', () => {
  test('the longest question, brief and turn are kept whole', async () => {
    const room = await given({ question: long(LIMITS.question), brief: long(LIMITS.brief) });
    const { state } = await room.say(long(LIMITS.turn));
    const texts = [state.question, state.brief, state.turns[0].speech];
    expect(texts.map(({ length }) => length)).toEqual([2_000, 200_000, 20_000]);
  });

  test('the twenty-first seat is refused', async () => {
    const room = await given({}, { start: false });
    for (let seat = 4; seat <= 20; seat++) await room.when(`guest${seat}`, 'seat.take');
    expect(await room.refusal('late', 'seat.take')).toBe(
      'limit-reached: A session has at most 20 seats.',
    );
  });

  test('an option past the last letter is only words', async () => {
    const options = Array.from({ length: LIMITS.options }, (_, index) => `Option ${index}`);
    const { state } = await (await given({ options })).say({ newOption: 'One more' });
    expect(state.options).toHaveLength(26);
    expect(state.turns[0]).toMatchObject({ status: 'answered' });
    expect(state.turns[0].position).toBeUndefined();
  });

  test('an unattended session needs two seats and no people', async () => {
    await expect(given({ seats: people('Finance') }, { attended: false })).rejects.toThrow(
      'seats: a session needs at least 2\nseats[0].person: needs a room to sit in; this session has no people',
    );
  });
});
