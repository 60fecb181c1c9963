import { describe, expect, test } from 'vitest';
import { fold, resultOf, shortOfQuorum } from '../src';
import { given, people, SIGNATURE } from './room';

const CHOICES = { A: 'agree', '0': 'abstain', D: 'disagree', B: 'block' };

/** One letter for each seat's ballot; a dash casts none. */
async function voted(decision, ballots, options) {
  const names = ballots.split('').map((_letter, index) => `Seat${index}`);
  const room = await given({ decision, seats: people(...names) }, options);
  const cast = names.map((name, index) => [name.toLowerCase(), CHOICES[ballots[index]]]);
  return room.vote(Object.fromEntries(cast.filter(([, choice]) => choice)));
}

describe('the rules', () => {
  test.each([
    ['majority', 'AAD', 'carried'],
    ['majority', 'AADD', 'not-carried'],
    ['majority', 'AADB', 'not-carried'],
    ['majority', 'AAB', 'carried'],
    ['majority', 'A000', 'carried'],
    ['decider', 'AAD', 'carried'],
    ['decider', 'AADB', 'not-carried'],
    ['two-thirds', 'AAD', 'carried'],
    ['two-thirds', 'AAAADB', 'carried'],
    ['two-thirds', 'AAADB', 'not-carried'],
    ['two-thirds', 'AAD000', 'carried'],
    ['consent', 'ADDD', 'carried'],
    ['consent', 'AAAB', 'not-carried'],
    ['consent', 'DD', 'not-carried'],
    ['unanimous', 'AA0', 'carried'],
    ['unanimous', 'AA-', 'carried'],
    ['unanimous', 'AAD', 'not-carried'],
    ['unanimous', 'AAB', 'not-carried'],
  ])('%s with ballots %s is %s', async (rule, ballots, verdict) => {
    expect((await voted({ rule }, ballots)).state.vote.result.verdict).toBe(verdict);
  });

  test.each(['decider', 'majority', 'two-thirds', 'consent', 'unanimous'])(
    'under %s, abstentions make a quorum and carry nothing, and half is no quorum',
    async (rule) => {
      const verdict = async (ballots) => (await voted({ rule }, ballots)).state.vote.result.verdict;
      expect(await verdict('000')).toBe('not-carried');
      expect(await verdict('AA--')).toBe('no-quorum');
      expect(await verdict('AA0-')).toBe('carried');
    },
  );

  test('a council can set its own quorum', async () => {
    expect((await voted({ quorum: 1 }, 'A---')).state.vote.result.verdict).toBe('carried');
    expect((await voted({ quorum: 4 }, 'AAA-')).state.vote.result.verdict).toBe('no-quorum');
  });

  test('an open vote says how far it is from a quorum', async () => {
    const room = await (await given()).openVote();
    const short = [shortOfQuorum(room.state.vote)];
    for (const who of ['legal', 'legal', 'sales', 'finance']) {
      short.push(shortOfQuorum((await room.cast(who, 'abstain')).state.vote));
    }
    expect(short).toEqual([2, 1, 1, 0, 0]);
  });

  test('a person who neither spoke nor voted is an empty chair, once the vote has closed', async () => {
    const room = await (await given()).openVote();
    expect(room.record.emptyChairs.map(({ name }) => name)).not.toContain('Sales');
    await room.vote({ legal: 'agree' });
    expect(room.record.emptyChairsLine).toBe(
      '1 of 3 seats is an empty chair: Sales (neither spoke nor voted).',
    );
  });

  test('a quorum that the seats could never make is refused before the start', async () => {
    const room = await given({ decision: { quorum: 4 } }, { start: false });
    expect(await room.refusal('moderator', 'session.start')).toContain(
      'The vote needs a quorum of 4, and 3 seats could vote.',
    );
    await (await room.when('guest', 'seat.take')).when('moderator', 'session.start');
    expect(room.floor).toBe('Finance');
  });

  test('a rule that counts ballots cannot start with nobody to cast one', async () => {
    const council = { decision: { rule: 'majority' }, seats: [{ name: 'A' }, { name: 'B' }] };
    const room = await given(council, { start: false });
    expect(await room.refusal('moderator', 'session.start')).toContain('0 seats could vote');
  });

  test('offline and untaken seats are no part of the electorate', async () => {
    const seats = [...people('Finance', 'Legal', 'Sales'), { name: 'Risk' }];
    const room = await (await given({ seats }, { untaken: ['Sales'] })).vote({ finance: 'agree' });
    expect(room.state.vote).toMatchObject({ electorate: ['s1', 's2'], advisers: [], quorum: 2 });
    expect(room.record.gaps).toContain('No ballot was cast by Legal.');
  });

  test.each([
    ['advice', { electorate: ['s1'], advisers: ['s2', 's3'], quorum: 1 }, 'carried'],
    ['counted', { electorate: ['s1', 's2', 's3'], advisers: [], quorum: 2 }, 'not-carried'],
  ])('AI ballots are tallied apart when they are %s', async (_how, voters, verdict) => {
    const model = 'compatible/never-called';
    const room = await given({
      seats: people('Finance', 'Legal', 'Sales'),
      decision: { rule: 'majority' },
    });
    const seats = room.state.seats.map((seat) =>
      seat.id === 's1' ? seat : { ...seat, holder: { kind: 'model', model } },
    );
    const state = { ...room.state, seats };
    const ballots = [
      { seatId: 's1', choice: 'agree' },
      { seatId: 's2', choice: 'disagree' },
      { seatId: 's3', choice: 'block' },
    ];
    expect(resultOf(state, { ...voters, ballots })).toEqual({
      verdict,
      people: { agree: 1, abstain: 0, disagree: 0, block: 0 },
      ai: { agree: 0, abstain: 0, disagree: 1, block: 1 },
    });
  });
});

describe('signing', () => {
  test('a carried motion is signed with its actions, forecast and review date', async () => {
    const room = await voted({}, 'AAD');
    const actions = [{ text: 'Tell customers.', ownerId: 'seat1', due: '2031-04-01' }];
    await room.when('decider', 'decision.sign', { ...SIGNATURE, actions });
    expect(room.state).toMatchObject({ actions, decision: { ...SIGNATURE, override: false } });
    expect(room.record.status).toMatchObject({
      label: 'Decided',
      statement: 'Signed by The decider.',
    });
    expect(room.record.dissent).toMatchObject([
      { name: 'Seat2', stance: 'disagreed', words: 'seat2 chose to disagree.' },
    ]);
    expect(fold(room.id, (await room.exported()).events)).toEqual(room.state);
  });

  test.each([
    ['decider', 'ADD', 'the vote did not advise it', 'Override'],
    ['majority', 'ADD', 'the motion was not carried', 'Override'],
    ['decider', 'A--', 'the vote had no quorum', 'Override'],
    ['decider', 'AAB', 'a voter blocked the motion', 'Decided'],
  ])(
    'under %s, after ballots %s, it needs a reason, because %s',
    async (rule, ballots, why, label) => {
      const room = await voted({ rule }, ballots);
      expect(await room.refusal('decider', 'decision.sign', { ...SIGNATURE, reason: ' \n' })).toBe(
        `bad-input: reason: is required, because ${why}`,
      );
      await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'The date is fixed.' });
      expect(room.record.status.label).toBe(label);
      expect(room.state.ending.reason).toBe('The date is fixed.');
    },
  );

  test('a decider with no voters overrides nobody', async () => {
    const room = await (await given({ seats: [{ name: 'Risk' }, { name: 'Legal' }] })).vote();
    await room.when('decider', 'decision.sign', SIGNATURE);
    expect(room.record.status.label).toBe('Decided');
  });

  test('no decision is a proper ending, which needs a reason after a carried vote', async () => {
    const carried = await voted({}, 'AA');
    expect(await carried.refusal('decider', 'decision.decline')).toBe(
      'bad-input: reason: is required, because the motion was carried',
    );
    const lost = await (await voted({}, 'DD')).when('decider', 'decision.decline');
    expect(lost.record.status.statement).toBe(
      'Nothing was decided: The decider chose not to sign.',
    );
  });

  test('closing early is no way around that reason', async () => {
    expect(await (await voted({}, 'AA')).refusal('moderator', 'session.close')).toBe(
      'bad-input: reason: is required, because the motion was carried',
    );
  });

  test('every problem is named at once', async () => {
    const room = await voted({}, 'AA');
    const actions = [{ text: 'Tell customers.', ownerId: 'nobody', due: '2031-01-01' }];
    const fields = { ...SIGNATURE, reviewDate: '2031-03-12', actions };
    expect((await room.refusal('decider', 'decision.sign', fields)).split('\n')).toEqual([
      'bad-input: reviewDate: is in the past',
      'actions[0].ownerId: must be someone in this session',
      'actions[0].due: is in the past',
    ]);
  });

  test('a date that is still today somewhere has not passed', async () => {
    const room = await voted({}, 'AA');
    await room.when('decider', 'decision.sign', { ...SIGNATURE, reviewDate: '2031-03-13' });
    expect(room.state.decision.reviewDate).toBe('2031-03-13');
  });
});

describe('dissent', () => {
  test('a seat that backed another option and cast no ballot dissents in its own words', async () => {
    const room = await (await given()).back('A', 'A');
    await room.say({ speech: 'Billing is not ready.', position: 'B' });
    await room.vote({ finance: 'agree', legal: 'agree' });
    expect(room.record.dissent).toMatchObject([
      { name: 'Sales', stance: 'backed “Wait”', words: 'Billing is not ready.' },
    ]);
  });

  test.each([
    ['the minority', ['A', 'A', 'B'], ['Sales']],
    ['everyone in a tie', ['A', 'B', null], ['Finance', 'Legal']],
    ['nobody when all agree', ['A', 'A', 'A'], []],
  ])('a conclusion that names no option keeps %s', async (_who, positions, dissenters) => {
    const room = await given({ chair: { person: true }, settings: { maxRounds: 1 } });
    await room.back(...positions);
    const answer = { speech: 'We are all of one mind.', recommendation: 'Go ahead.' };
    await room.when('moderator', 'conclusion.write', { answer });
    expect(room.record.dissent.map(({ name }) => name)).toEqual(dissenters);
  });

  test('is measured against the motion, where that adopts another option than the conclusion', async () => {
    const room = await (await given({ settings: { maxRounds: 1 } })).back('A', 'A', 'B');
    const motion = 'Wait for the third quarter.';
    expect(await room.refusal('moderator', 'vote.open', { motion, option: 'Z' })).toBe(
      'bad-input: option: must be one of the options, or none',
    );
    await room.when('moderator', 'vote.open', { motion, option: 'B' });
    await room.vote({ legal: 'agree' });
    expect(room.record.dissent).toMatchObject([{ name: 'Finance', stance: 'backed “Launch”' }]);
  });

  test('an abstention does not withdraw it, and agreeing does', async () => {
    const room = await (
      await given({ seats: people('A', 'B', 'C', 'D', 'E') })
    ).back('A', 'A', 'A', 'B', 'B');
    await room.vote({ d: 'abstain', e: 'agree' });
    expect(room.record.dissent).toMatchObject([{ name: 'D', stance: 'backed “Wait”' }]);
  });
});
