import { describe, expect, test } from 'vitest';
import { timelineOf, toMarkdown, toTranscript } from '../src';
import { passageOf } from '../src/models/material';
import { given } from './room';

const aloud = (room, answer) =>
  room.when(room.turn.holder.personId, 'turn.answer', {
    turnId: room.turn.id,
    answer,
    aloud: true,
  });
const raise = (room, who, seatId) => room.when(who, 'hand.set', { seatId, raised: true });

describe('"said aloud"', () => {
  test('answers a turn with a position alone, and invents no words', async () => {
    const room = await aloud(await given({ settings: { maxRounds: 1 } }), { position: 'B' });
    await (await aloud(room, { position: 'A', speech: 'Margins.' })).back('A');
    expect(toTranscript(room.state).rounds[0].turns.slice(0, 2)).toMatchObject([
      { speaker: 'Finance', content: '', aloud: true },
      { speaker: 'Legal', content: 'Margins.', aloud: true },
    ]);
    expect(room.record.dissent).toMatchObject([
      { name: 'Finance', words: '(Said aloud, and not written down.)' },
    ]);
    expect(toMarkdown(room.state, 'all')).toContain('backed “Wait” (said aloud)');
  });

  test('keeps the reason that its speaker wrote earlier for the same position', async () => {
    const room = await (await given()).say({ position: 'B', speech: 'Too risky.' });
    await (
      await aloud(await room.back('A', 'A'), { position: 'B' })
    ).when('moderator', 'floor.conclude');
    expect(room.record.dissent).toMatchObject([{ words: 'Too risky.' }]);
  });

  test('is not a way to write no conclusion', async () => {
    const room = await given({ chair: { person: true } }, { start: false });
    await (
      await room.when('legal', 'seat.take', { seatId: 'chair' })
    ).when('moderator', 'session.start');
    await (await room.say('1')).when('moderator', 'floor.conclude');
    expect(
      await room.refusal('legal', 'turn.answer', { turnId: room.turn.id, answer: {}, aloud: true }),
    ).toMatch('in writing');
  });
});

describe('a remark', () => {
  test('takes no turn, and can change a position with or without words', async () => {
    const room = await (await given()).back('A');
    await room.when('sales', 'remark.make', { speech: 'What about renewals?' });
    await room.when('finance', 'remark.make', { position: 'B' });
    expect(room.floor).toBe('Legal');
    expect(room.record.declarations.at(-1)).toMatchObject({
      seatId: 's1',
      optionId: 'B',
      changedFrom: 'A',
    });
    expect(toMarkdown(room.state, 'all')).toMatch(
      /remarked\n\n> What about renewals[^]*instead of “Launch”/,
    );
    expect(await room.refusal('finance', 'remark.make', { position: 'B' })).toBe(
      'bad-input: speech: is required, unless you change position',
    );
  });

  test('that follows a wordless change of position is that dissenter’s reason', async () => {
    const room = await (await given()).back('A', 'A', 'A');
    await room.when('legal', 'remark.make', { position: 'B' });
    await room.when('legal', 'remark.make', { speech: 'Clause 9 forbids it.' });
    await room.when('moderator', 'floor.conclude');
    expect(room.record.dissent).toMatchObject([{ name: 'Legal', words: 'Clause 9 forbids it.' }]);
    expect(room.state.conclusion.reasoning).toMatch(/For “Wait”:\n\n- Legal: “Clause 9/);
  });

  test('made during one’s own turn gives way to the answer that follows it', async () => {
    const room = await (
      await (await given()).when('finance', 'remark.make', { position: 'B' })
    ).back('A');
    expect(room.record.board.map(({ backers }) => backers.length)).toEqual([1, 0]);
    expect(timelineOf(room.state).map(({ kind }) => kind)).toEqual([
      'round',
      'remark',
      'turn',
      'turn',
    ]);
  });

  test('is refused from an observer, on a closed floor, and while ballots are hidden', async () => {
    const room = await given();
    const refusal = (who) => room.refusal(who, 'remark.make', { speech: 'But.' });
    expect(await refusal('observer')).toMatch('An observer does not speak');
    await room.when('moderator', 'floor.close', { closed: true });
    expect(await refusal('sales')).toMatch('closed the floor');
    await (await room.when('moderator', 'floor.close', { closed: false })).openVote();
    expect(await refusal('sales')).toMatch('the vote is open');
  });
});

describe('a position that is withdrawn', () => {
  const backers = (room) => room.record.board.map((option) => option.backers.length);

  test('leaves the board and the dissent, and the record says so', async () => {
    const room = await (await given()).back('A', 'A', 'B');
    await room.when('sales', 'position.withdraw');
    expect(backers(room)).toEqual([2, 0]);
    expect((await room.when('moderator', 'floor.conclude')).record.dissent).toEqual([]);
    expect(toMarkdown(room.state, 'all')).toContain('withdrew from “Wait”');
    expect(toTranscript(room.state).remarks).toMatchObject([
      { speaker: 'Sales', withdraws: 'Wait' },
    ]);
    expect(passageOf(room.state, room.state.remarks[0]).attributes.withdraws).toBe('B');
  });

  test('can be taken again, without the words written in between as its reason', async () => {
    const room = await (await given()).back('A', 'A');
    await (await aloud(room, { position: 'B' })).when('sales', 'position.withdraw');
    await room.when('sales', 'remark.make', { speech: 'I cannot tell.' });
    await room.when('sales', 'remark.make', { position: 'B' });
    expect(backers(room)).toEqual([2, 1]);
    expect((await room.when('moderator', 'floor.conclude')).record.dissent).toMatchObject([
      { name: 'Sales', words: '(No reason was written down.)' },
    ]);
  });

  test('has to be one that stands, on an open floor', async () => {
    const room = await (await (await given()).back('A', 'B')).when('finance', 'position.withdraw');
    expect(await room.refusal('finance', 'position.withdraw')).toMatch('no position to withdraw');
    await room.when('moderator', 'floor.close', { closed: true });
    expect(await room.refusal('legal', 'position.withdraw')).toMatch('closed the floor');
  });
});

describe('a hand', () => {
  test('waits in order, and goes down when its seat gets the floor', async () => {
    const room = await raise(await raise(await given(), 'sales', 's3'), 'legal', 's2');
    expect(room.state.hands).toEqual(['s3', 's2']);
    expect((await room.say('1')).state.hands).toEqual(['s3']);
  });

  test('is raised by its owner alone, and lowered by the moderator too', async () => {
    const room = await raise(await given(), 'sales', 's3');
    expect(await room.refusal('moderator', 'hand.set', { seatId: 's2', raised: true })).toMatch(
      'not your hand',
    );
    expect(await room.refusal('legal', 'hand.set', { seatId: 's3', raised: false })).toMatch(
      'not your hand',
    );
    expect(
      (await room.when('moderator', 'hand.set', { seatId: 's3', raised: false })).state.hands,
    ).toEqual([]);
  });

  test('does not keep the moderator from concluding once a newcomer has lengthened the round', async () => {
    const room = await raise(
      await (await given({ settings: { maxRounds: 1 } })).say('1', '2'),
      'finance',
      's1',
    );
    await (await room.say('3')).when('moderator', 'seat.give', { personId: 'late' });
    expect((await room.when('moderator', 'floor.conclude')).state.termination).toBe(
      'ModeratorDecision',
    );
  });

  test.each([
    ['floor.call', { seatId: 's1' }, { floor: 'Finance', roundsCompleted: 0 }],
    ['round.add', {}, { floor: 'Finance', roundsCompleted: 1 }],
    ['floor.conclude', {}, { termination: 'MaxRounds', roundsCompleted: 1 }],
  ])('holds the end of the last round, and %s answers it', async (type, fields, outcome) => {
    const room = await (await given({ settings: { maxRounds: 1 } })).say('1', '2');
    await (await raise(room, 'finance', 's1')).say('3');
    expect(room.state.pause).toEqual({ reason: 'last-call' });
    await room.when('moderator', type, fields);
    expect({ ...room.state, floor: room.floor }).toMatchObject(outcome);
  });
});
