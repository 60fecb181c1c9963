import { expect, test } from 'vitest';
import { changesViews, fold } from '../src';
import { EVERYONE, readersOf } from './readers';
import { given, SIGNATURE } from './room';

async function blocked() {
  const room = await (await given()).openVote();
  return room.cast('legal', 'block', 'The contracts forbid it.');
}

test('an open ballot reaches its author alone, not even the moderator', async () => {
  const room = await blocked();
  expect(await readersOf(room, 'The contracts forbid it.')).toEqual(['legal']);
  expect(await readersOf(room, '"block"')).toEqual(['legal']);
});

test('others learn who has voted, from stubs that differ in nothing else', async () => {
  const room = await (await blocked()).cast('sales', 'agree', '');
  await room.cast('finance', 'agree', '');
  const { events } = await room.driver.view(room.id, { personId: 'moderator' });
  const stubs = events.slice(-3).map(({ parts }) => parts);
  const stub = { digest: expect.any(String), absent: 'withheld' };
  expect(stubs).toEqual(Array(3).fill({ choice: stub, reason: stub }));
  expect(new Set(stubs.map(({ choice }) => choice.digest)).size).toBe(3);

  const seen = fold(room.id, events);
  expect(seen.vote.ballots.map(({ seatId }) => seatId)).toEqual(['s2', 's3', 's1']);
  expect(room.record.dissent).toEqual([]);
});

test('the close shows the counted ballots to all, and tells clients to ask again', async () => {
  const room = await (await blocked()).vote();
  expect(await readersOf(room, 'The contracts forbid it.')).toEqual(EVERYONE);
  expect(room.broadcasts.flat().filter(changesViews)).toMatchObject([{ type: 'vote.closed' }]);
});

test('a ballot that was changed stays hidden for good', async () => {
  const room = await (await blocked()).vote({ legal: 'agree' });
  await room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'Time is short.' });
  expect(await readersOf(room, 'The contracts forbid it.')).toEqual(['legal']);
  expect(await readersOf(room, 'legal chose to agree.')).toEqual(EVERYONE);
  expect(room.state.vote.result.people).toEqual({ agree: 1, abstain: 0, disagree: 0, block: 0 });
});

test('a ballot voided by a rewording is neither counted nor shown', async () => {
  const room = await (await blocked()).openVote('Launch in April.');
  await room.vote({ finance: 'agree' });
  expect(await readersOf(room, 'The contracts forbid it.')).toEqual(['legal']);
  expect(room.state.vote.result.people.block).toBe(0);
});

test('a ballot in a vote that never closed stays hidden after the session', async () => {
  const room = await (await blocked()).when('moderator', 'session.close');
  expect(await readersOf(room, 'The contracts forbid it.')).toEqual(['legal']);
  expect(room.record.dissent).toEqual([]);
});

test('a client catches up by number', async () => {
  const room = await given();
  const first = await room.driver.view(room.id, {});
  await room.say('One.', 'Two.');
  const rest = await room.driver.view(room.id, {}, first.head);
  expect(fold(room.id, [...first.events, ...rest.events])).toEqual(room.state);
});
