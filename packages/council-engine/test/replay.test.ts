import { expect, test } from 'vitest';
import { ANYONE, exportLog, fold, redaction, replayOf } from '../src';
import { given, person, SIGNATURE, signer } from './room';

async function signed() {
  const room = await given({ meeting: { openings: true } }, { start: false });
  const answer = { speech: 'The waiver costs £9,140.', position: 'B' };
  await room.when('legal', 'opening.file', { answer });
  await room.when('moderator', 'session.start');
  if (room.state.phase === 'openings') await room.when('moderator', 'discussion.open');
  await room.openVote();
  await room.cast('legal', 'disagree', 'The contracts forbid it.');
  await room.vote({ finance: 'agree', sales: 'agree' });
  return room.when('decider', 'decision.sign', SIGNATURE);
}

const logOf = async ({ log, id }) => (await exportLog({ log, signer }, id, ANYONE)).events;

/** The first event after which a replay holds these words anywhere. */
function firstShown(room, events, words) {
  const { stateAt } = replayOf(room.id, events);
  return events.find((event) => JSON.stringify(stateAt(event)).includes(words))?.type;
}

test('a replay shows an opening and a ballot only from their reveal, and ends as the record does', async () => {
  const room = await signed();
  const events = await logOf(room);
  expect(firstShown(room, events, 'The waiver')).toBe('openings.revealed');
  expect(firstShown(room, events, 'The contracts forbid it.')).toBe('vote.closed');

  const { steps, stateAt } = replayOf(room.id, events);
  expect(steps.slice(0, 2).map(({ caption }) => caption)).toEqual([
    'The session started.',
    'People’s openings were revealed.',
  ]);
  expect(steps.at(-1).caption).toBe('Signed by The decider.');
  expect(stateAt(steps.at(-1))).toEqual(fold(room.id, events));
});

test('a replay shows what a later redaction left of a passage', async () => {
  const room = await signed();
  const unwanted = { kind: 'passage', passage: '£9,140' };
  await room.driver.amend(room.id, person('admin'), redaction(unwanted, 'Private.'));
  const events = await logOf(room);
  expect(firstShown(room, events, 'The waiver costs [removed].')).toBe('openings.revealed');
  expect(firstShown(room, events, '9,140')).toBeUndefined();
});
