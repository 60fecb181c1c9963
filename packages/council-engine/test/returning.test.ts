import { describe, expect, test } from 'vitest';
import { participants, redaction, seatHeldBy, seatName, seatToReturn } from '../src';
import { given, people } from './room';

const LAPTOP = { id: 'laptop', name: 'Tom', guest: true };
const PHONE = { id: 'phone', name: 'tom', guest: true };
const OPENING = { speech: 'The renewals worry me.', position: 'B' };

/** A lobby in which Tom holds a seat, after Finance and Legal. */
async function withTom(meeting = {}) {
  const room = await given({ seats: people('Finance', 'Legal'), meeting }, { start: false });
  room.whereabouts = { laptop: LAPTOP, phone: PHONE };
  await room.when(LAPTOP, 'seat.take');
  const seatId = seatHeldBy(room.state, 'laptop').id;
  return { room, seatId, toPhone: { seatId, personId: 'phone' } };
}

const seenBy = async (room, personId) =>
  JSON.stringify(await room.driver.view(room.id, { personId }));

describe('a guest’s seat that is given back', () => {
  test('keeps its opening, which the new device cannot read until the reveal', async () => {
    const { room, seatId, toPhone } = await withTom({ openings: true });
    await room.when(LAPTOP, 'opening.file', { answer: OPENING });
    await room.when(PHONE, 'seat.take');
    await room.when('moderator', 'seat.return', toPhone);
    expect(room.state.seats.map(({ id }) => seatName(room.state, id))).toEqual([
      'Finance',
      'Legal',
      'Chair',
      'tom',
    ]);
    expect(participants(room.state).map(({ id }) => id)).not.toContain('laptop');
    expect(await seenBy(room, 'phone')).not.toContain(OPENING.speech);

    await room.when('moderator', 'session.start');
    expect(await seenBy(room, 'phone')).toContain(OPENING.speech);
    expect(room.record.board[1].backers).toMatchObject([{ seatId }]);
    expect(room.record.gaps).toContain(
      'The moderator gave Tom’s seat back to someone who had joined again under that name.',
    );
  });

  test('takes its open turn with it, from the door', async () => {
    const { room, toPhone } = await withTom();
    await (await room.when('moderator', 'session.start')).back('A', 'A');
    await room.when(PHONE, 'person.knock', { wantsSeat: true });
    await room.when('moderator', 'seat.return', toPhone);
    expect(room.state.knocks).toEqual([]);

    const answer = { turnId: room.turn.id, answer: OPENING };
    expect(await room.refusal(LAPTOP, 'turn.answer', answer)).toMatch('not yours');
    expect((await room.when(PHONE, 'turn.answer', answer)).speakers.at(-1)).toBe('tom');
  });

  test('is one voter, whose ballot nobody else can then change', async () => {
    const { room, seatId, toPhone } = await withTom();
    await (await room.when('moderator', 'session.start')).openVote();
    await (await room.when('moderator', 'seat.return', toPhone)).cast(PHONE, 'block', 'No.');
    expect(await room.refusal(LAPTOP, 'ballot.cast', { vote: 1, choice: 'agree' })).toMatch(
      'can vote',
    );
    expect(seatToReturn(room.state, LAPTOP)).toBeUndefined();
    expect(await room.refusal('moderator', 'seat.return', { seatId, personId: 'laptop' })).toMatch(
      'that ballot stands',
    );
    expect((await room.vote()).state.vote.result.people).toMatchObject({ agree: 0, block: 1 });
  });

  test('is no second vote for someone who has voted from another seat', async () => {
    const { room, toPhone } = await withTom();
    await (await room.when(PHONE, 'seat.take')).when('moderator', 'session.start');
    await (await room.openVote()).cast(PHONE, 'agree');
    await room.when('moderator', 'seat.remove', { seatId: seatHeldBy(room.state, 'phone').id });
    expect(await room.refusal('moderator', 'seat.return', toPhone)).toMatch('that ballot stands');
  });

  test.for(['laptop', 'phone'])('loses both names when the %s’s is erased', async (personId) => {
    const { room, toPhone } = await withTom();
    await (await room.when('moderator', 'seat.return', toPhone)).when('moderator', 'session.close');
    const erasure = redaction({ kind: 'name', personId, spellings: [] }, 'Asked for.');
    await room.driver.amend(room.id, { id: 'admin', name: 'Admin', guest: false }, erasure);
    expect(await seenBy(room, 'moderator')).not.toMatch(/"tom"/i);
  });

  test('goes only to a namesake with no other seat, and is never a member’s', async () => {
    const { room, seatId, toPhone } = await withTom();
    const refusal = (fields) => room.refusal('moderator', 'seat.return', fields);
    room.whereabouts.twin = { name: 'The finance', guest: true };
    expect(await refusal({ seatId, personId: 'stranger' })).toMatch('the same name');
    expect(await refusal({ seatId: 's1', personId: 'twin' })).toMatch('Only a guest’s seat');
    expect(await room.refusal(PHONE, 'seat.return', toPhone)).toMatch('Only the moderator');

    await (await room.when(PHONE, 'seat.take')).when('moderator', 'session.start');
    expect(await refusal(toPhone)).toMatch('Remove that one first');
  });
});
