import {
  conditionsOf,
  objectionsOf,
  type Happened,
  type Person,
  type ReviewOutcome,
} from '@council/engine';
import type { PastSession } from './past-session';
import type { Sitting } from './sitting';

export const REVIEW_DAYS = 60;
const ACTION_DAYS = 21;
const DAY_MINUTES = 24 * 60;

const AS_EXPECTED: Record<ReviewOutcome, Happened> = {
  confirmed: 'yes',
  revised: 'no',
  reversed: 'no',
  inconclusive: 'unclear',
};

/** What comes after the signature: tags, one action, and the review if its day has come. */
export async function followUp(room: Sitting, past: PastSession, owner: Person): Promise<void> {
  const { matter, team, reader, today } = past;
  const { signed, hindsight } = matter;
  const [head] = team;
  const state = await room.act(head, { type: 'tags.set', tags: [...matter.tags] });
  if (!signed) return;

  const isReviewed = hindsight && new Date(room.dayIn(REVIEW_DAYS + 1)) < today;
  const doer = isReviewed ? owner : (reader ?? owner);
  const action = { text: signed.action, personId: doer.id, due: room.dayIn(ACTION_DAYS) };
  await room.act(head, { type: 'action.add', ...action }, 2, [doer]);
  if (!isReviewed) return;

  const done = { type: 'action.update', action: 0, status: 'done' } as const;
  await room.act(doer, done, ACTION_DAYS * DAY_MINUTES);

  const { outcome, objectorsWereRight, note } = hindsight;
  const asExpected = AS_EXPECTED[outcome];
  const orUnclear = (happened: boolean): Happened => {
    if (asExpected === 'unclear') return 'unclear';
    return happened ? 'yes' : 'no';
  };
  const undoing = 'for' in matter ? matter.for.unless : undefined;
  const findings = {
    objections: Object.fromEntries(
      objectionsOf(state).map(({ seatId }) => [seatId, orUnclear(objectorsWereRight)]),
    ),
    conditions: Object.fromEntries(
      conditionsOf(state).map(({ seatId, words }) => [
        seatId,
        orUnclear((words === undoing) === (asExpected === 'no')),
      ]),
    ),
  };
  const review = { type: 'outcome.review', outcome, asExpected, note, ...findings } as const;
  await room.act(head, review, (REVIEW_DAYS - ACTION_DAYS) * DAY_MINUTES);
}
