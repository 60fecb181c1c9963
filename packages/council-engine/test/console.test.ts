import { describe, expect, test } from 'vitest';
import { councilSeats, describeAct, LIMITS, seatName, toMarkdown, upNext } from '../src';
import { given, people } from './room';

const act = (room, type, fields) => room.when('moderator', type, fields);
const mute = (room, seatId, muted = true) => act(room, 'seat.mute', { seatId, muted });
const oneRound = (council) => given({ settings: { maxRounds: 1 }, ...council });

describe('the order', () => {
  test('can be changed mid-round, and nobody speaks twice', async () => {
    const room = await act(await given(), 'seat.move', { seatId: 's3', to: 0 });
    expect(upNext(room.state)).toBe('s3');
    await room.say('1', '2', '3', '4', '5', '6');
    expect(room.speakers).toEqual(['Finance', 'Sales', 'Legal', 'Sales', 'Finance', 'Legal']);
  });

  test('gives someone who is seated again their own name back, and no empty chair while they speak', async () => {
    const room = await act(
      await given({ seats: people('Finance') }, { start: false }),
      'seat.give',
      { personId: 'late' },
    );
    await act(room, 'session.start');
    await act(room, 'seat.remove', { seatId: councilSeats(room.state)[1].id });
    await (await act(room, 'seat.give', { personId: 'late' })).skip();
    expect([room.floor, room.record.emptyChairs.length]).toEqual(['The late', 1]);
    expect((await room.say('1')).record.emptyChairs).toEqual([]);
  });

  test('does not swap the names of two people who share one', async () => {
    const room = await given({ seats: [] }, { start: false });
    for (const id of ['a', 'b']) await room.when({ id, name: 'Alex', guest: true }, 'seat.take');
    const [first, second] = councilSeats(room.state);
    await act(await act(room, 'seat.move', { seatId: second.id, to: 0 }), 'session.start');
    await act(room, 'seat.remove', { seatId: first.id });
    expect([first, second].map(({ id }) => seatName(room.state, id))).toEqual(['Alex', 'Alex (2)']);
  });

  test('passes over a seat whose next turn was skipped, once', async () => {
    const room = await (
      await act(await given(), 'seat.skip', { seatId: 's2' })
    ).say('1', '2', '3', '4');
    expect(room.speakers).toEqual(['Finance', 'Sales', 'Finance', 'Legal']);
    expect(room.state.turns[1]).toMatchObject({ seatId: 's2', status: 'skipped' });
  });
});

describe('muting', () => {
  test('every seat at the start leaves the room waiting, with no round spent, until one is unmuted', async () => {
    const room = await given({}, { start: false });
    for (const seatId of ['s1', 's2', 's3']) await mute(room, seatId);
    await (await act(room, 'session.start')).wait(3_600);
    expect(room.state).toMatchObject({ phase: 'deliberating', turns: [], roundsCompleted: 0 });
    expect(room.state.ending).toBeUndefined();
    expect(await room.refusal('moderator', 'floor.conclude')).toMatch('nothing to conclude');
    expect((await mute(room, 's2', false)).floor).toBe('Legal');
  });

  test('cuts a speaker short, and takes their voice but not their ballot', async () => {
    const room = await mute(await (await given()).back('A'), 's2');
    expect(room.floor).toBe('Sales');
    expect(await room.refusal('legal', 'remark.make', { speech: 'But.' })).toMatch('muted');
    expect(await room.refusal('moderator', 'floor.call', { seatId: 's2' })).toMatch(
      'Legal is muted',
    );
    await room.vote({ finance: 'agree', legal: 'block' });
    expect(room.state.vote.result.people).toMatchObject({ agree: 1, block: 1 });
    expect(room.record.gaps).toContain('The moderator muted Legal.');
  });

  test.each(['seat.mute', 'seat.remove'])(
    '%s on the last seat still to speak ends the round',
    async (type) => {
      const room = await (await given()).say('1');
      await (await act(room, 'floor.pause')).say('2');
      await act(room, type, { seatId: 's3', ...(type === 'seat.mute' && { muted: true }) });
      await act(room, 'floor.resume');
      expect(room.turn).toMatchObject({ seatId: 's1', round: 2 });
    },
  );
});

describe('removing', () => {
  test('a dissenter takes them off the board, and cannot take their dissent off the record', async () => {
    const room = await (
      await given()
    ).say({ position: 'A' }, { position: 'B', speech: 'Too risky.' });
    await act(room, 'person.remove', { personId: 'legal' });
    await room.vote({ finance: 'agree', sales: 'agree' });
    expect(room.state.vote.electorate).toEqual(['s1', 's3']);
    expect(room.record.board[1].backers).toEqual([]);
    expect(room.record.dissent).toMatchObject([{ name: 'Legal', words: 'Too risky.' }]);
    expect(room.record.gaps).toContain('The moderator removed The legal from the session.');
  });

  test('and seating someone again leaves them one voice, which is their latest', async () => {
    const room = await (await given()).back('A', 'B');
    await act(await act(room, 'seat.remove', { seatId: 's2' }), 'seat.give', { personId: 'legal' });
    await room.vote({ finance: 'agree', legal: 'agree', sales: 'agree' });
    expect(room.record.dissent).toEqual([]);
  });

  test('a voter leaves the ballot that they cast in the count', async () => {
    const room = await (await (await given()).openVote()).cast('legal', 'block');
    await (await act(room, 'person.remove', { personId: 'legal' })).vote({ finance: 'agree' });
    expect(room.state.vote.result).toMatchObject({ verdict: 'not-carried', people: { block: 1 } });
  });

  test('someone stops their every command, until they are let back in', async () => {
    const room = await act(await given({}, { start: false }), 'person.remove', {
      personId: 'legal',
    });
    expect(await room.refusal('legal', 'seat.take')).toBe(
      'not-allowed: The moderator removed you from this session.',
    );
    await (
      await act(room, 'person.admit', { personId: 'legal' })
    ).when('legal', 'seat.take', { seatId: 's2' });
    expect(councilSeats(room.state)[1].holder.personId).toBe('legal');
  });

  test.each(['moderator', 'decider'])('the %s is refused', async (personId) => {
    expect(await (await given()).refusal('moderator', 'person.remove', { personId })).toMatch(
      'Name another one first',
    );
  });
});

describe('seating someone after the start', () => {
  test('gives them a turn in this round, and a ballot', async () => {
    const room = await (await oneRound()).say('1');
    await room.when('late', 'person.knock', { wantsSeat: true });
    expect(room.state.knocks).toMatchObject([{ person: { id: 'late' }, wantsSeat: true }]);
    await (await act(room, 'seat.give', { personId: 'late' })).say('2', '3', '4');
    expect(room.state.knocks).toEqual([]);
    expect(room.speakers).toEqual(['Finance', 'Legal', 'Sales', 'The late']);
    expect((await room.vote({ late: 'agree' })).state.vote.result.people.agree).toBe(1);
  });

  test('fills an empty chair', async () => {
    const room = await given({}, { untaken: ['Legal'] });
    await act(room, 'seat.give', { personId: 'late', seatId: 's2' });
    expect(room.record.emptyChairs).toEqual([]);
    expect((await room.say('1')).turn.holder.personId).toBe('late');
  });

  test('is refused for a viewer, during the vote, and under a name that is in use', async () => {
    const room = await given();
    room.whereabouts.viewer = { mayAct: false };
    expect(await room.refusal('moderator', 'seat.give', { personId: 'viewer' })).toMatch(
      'not-allowed',
    );
    expect(await room.refusal('moderator', 'seat.add', { name: 'legal' })).toBe(
      'bad-input: name: is already the name of a seat',
    );
    await room.openVote();
    expect(await room.refusal('moderator', 'seat.give', { personId: 'late' })).toMatch(
      'the vote is open',
    );
  });
});

describe('adding a round', () => {
  test('lengthens the discussion, even while a pause holds its ending', async () => {
    const room = await (await oneRound()).say('1', '2');
    await (await act(room, 'floor.pause')).say('3');
    await act(await act(room, 'round.add'), 'floor.resume');
    expect(room.turn).toMatchObject({ seatId: 's1', round: 2 });
  });

  test('after the conclusion reopens it, and the conclusion is written anew, also after a restart', async () => {
    let room = await (await oneRound()).back('A', 'A', 'B');
    expect(room.state.conclusion.optionId).toBe('A');
    room = await (await (await act(room, 'round.add')).back('B')).restart();
    expect(room.state).toMatchObject({ phase: 'deliberating', conclusion: undefined });
    await room.back('B', 'B');
    expect(room.state).toMatchObject({
      roundsCompleted: 2,
      termination: 'MaxRounds',
      conclusion: { optionId: 'B' },
    });
  });

  test('after concluding early gives the rest of that round, not every round that was planned', async () => {
    const room = await act(
      await (await given({ settings: { maxRounds: 4 } })).say('1'),
      'floor.conclude',
    );
    await (await act(room, 'round.add')).say('3');
    expect(room.state).toMatchObject({ phase: 'motion', roundsCompleted: 1 });
  });

  test.each([1, 2])(
    'after concluding on the first round’s last turn, of %i, gives a whole round',
    async (maxRounds) => {
      const room = await act(
        await (await given({ settings: { maxRounds } })).say('1', '2'),
        'floor.conclude',
      );
      expect((await act(room, 'round.add')).turn).toMatchObject({ seatId: 's1', round: 2 });
    },
  );
});

describe('options', () => {
  test('that are merged pool their backers, with no change of mind, and the record says so', async () => {
    const room = await act(await given(), 'option.add', { label: 'Launch soon' });
    await room.back('C', 'A');
    await act(room, 'option.merge', { optionId: 'C', into: 'A' });
    // Sent from a form that still listed the merged option.
    await room.back('C', 'A');
    expect(room.record.board.map(({ backers }) => backers.length)).toEqual([3, 0]);
    expect(room.record.declarations.filter(({ changedFrom }) => changedFrom)).toEqual([]);
    expect(room.record.gaps).toContain(
      'The moderator merged the option “Launch soon” into “Launch”',
    );
  });

  test('are not added twice, nor merged into themselves', async () => {
    const room = await given();
    expect(await room.refusal('moderator', 'option.add', { label: 'wait' })).toMatch(
      'is already listed',
    );
    expect(await room.refusal('moderator', 'option.merge', { optionId: 'A', into: 'A' })).toMatch(
      'another',
    );
  });

  test('never reuse an id, even past Z', async () => {
    const options = Array.from({ length: LIMITS.options }, (_, index) => `Plan ${index}`);
    const room = await given({ options });
    expect(await room.refusal('moderator', 'option.add', { label: 'More' })).toBe(
      'limit-reached: A question has at most 26 options.',
    );
    await act(await act(room, 'option.merge', { optionId: 'A', into: 'B' }), 'option.add', {
      label: 'More',
    });
    expect(room.state.options.at(-1).id).toBe('A1');
  });
});

test('the limits on seats, rounds and the door are named', async () => {
  const seats = people(...Array.from({ length: LIMITS.seats }, (_, index) => `Seat${index}`));
  const room = await given({ seats, settings: { maxRounds: LIMITS.rounds } });
  expect(await room.refusal('moderator', 'seat.add', { name: 'More' })).toMatch('at most 20 seats');
  expect(await room.refusal('moderator', 'seat.give', { personId: 'late' })).toMatch(
    'at most 20 seats',
  );
  expect(await room.refusal('moderator', 'round.add')).toMatch('at most 100 rounds');
  for (let at = 0; at < LIMITS.waiting; at++)
    await room.send(`late${at}`, 'person.knock', { wantsSeat: false });
  expect(await room.refusal('late', 'person.knock', { wantsSeat: false })).toMatch(
    'At most 50 people',
  );
});

test('every act is the moderator’s alone, and is on the record in its place', async () => {
  const room = await given({ meeting: { minutes: 25 } });
  const acts = [
    ['floor.pause', {}, 'paused the floor.'],
    ['floor.resume', {}, 'resumed.'],
    ['floor.call', { seatId: 's3' }, 'called on Sales.'],
    ['seat.move', { seatId: 's2', to: 0 }, 'moved Legal to place 1 in the speaking order.'],
    ['seat.skip', { seatId: 's2' }, 'skipped Legal’s next turn.'],
    ['floor.interject', { speech: 'Ten minutes.' }, 'interjected: “Ten minutes.”'],
    ['floor.close', { closed: true }, 'closed the floor to remarks.'],
    [
      'timer.set',
      { turnSeconds: 90, onTime: 'skip' },
      'gave people 90 seconds for a turn, after which it is skipped.',
    ],
    ['timer.extend', { turnIds: ['speech:1:1'], seconds: 60 }, 'added 1 minute to Finance’s turn.'],
    ['timer.extend', { seconds: 300 }, 'added 5 minutes to the meeting.'],
    ['clock.set', { minutes: null }, 'took the clock off the meeting.'],
    ['pace.set', { pace: 'go-ahead' }, 'had AI turns wait for a go-ahead.'],
    ['cap.set', { costCap: 2.5 }, 'set the session’s cap on cost to $2.50.'],
    ['round.add', {}, 'let the discussion run to round 3.'],
    ['option.add', { label: 'Pilot' }, 'added the option “Pilot”'],
    ['seat.add', { name: 'Risk' }, 'added the seat Risk (offline seat).'],
    ['seat.give', { personId: 'late' }, 'gave The late a seat.'],
    ['turn.skip', { turnId: 'speech:1:1' }, 'skipped Finance’s turn.'],
    ['seat.mute', { seatId: 's1', muted: true }, 'muted Finance.'],
    ['seat.remove', { seatId: 's2' }, 'removed Legal’s seat.'],
    ['office.hand', { office: 'moderator', personId: 'sales' }, 'made The sales the moderator.'],
  ];
  for (const [type, fields] of acts) {
    expect(await room.refusal('decider', type, fields)).toMatch(/^not-allowed|^out-of-turn/);
    await act(room, type, fields);
  }

  const sentences = acts.map(([, , deed]) => `The moderator ${deed as string}`);
  expect(room.state.acts.map((one) => describeAct(room.state, one))).toEqual(sentences);
  const markdown = toMarkdown(room.state, 'all');
  expect(sentences.filter((sentence) => !markdown.includes(sentence))).toEqual([]);
});
