import { objectionsOf } from '../follow-up/foresight';
import { hindsightOf, latestReview, reviewDue } from '../follow-up/reviews';
import { dayOf } from '../input/dates';
import { describeHolder, describeVerdict } from '../record/wording';
import { personName, seatName, seatOf } from '../session/queries';
import type { SessionState } from '../session/state';
import { Choice, type ActionStatus } from '../session/terms';
import { csv, type Columns, type OfSession } from './csv';
import { offlineSeats } from './speakers';

/** The columns' names are a public contract. Names and tags have no line breaks, so a list has one to a line. */

const lines = (items: readonly string[]) => items.join('\n');
const namesIn = (seats: readonly { name: string }[]) => lines(seats.map(({ name }) => name));
const dayIf = (iso?: string) => iso && dayOf(iso);

const signedMotion = ({ decision, vote }: SessionState) => decision && vote?.motion;

const tallies = (side: 'people' | 'ai'): Columns<OfSession> =>
  Object.fromEntries(
    Choice.options.map((choice) => [
      `${side}_${choice}`,
      ({ state }: OfSession) => state.vote?.result?.[side][choice],
    ]),
  );

const actionsThatAre =
  (wanted: ActionStatus) =>
  ({ state }: OfSession) =>
    state.decision && state.actions.filter(({ status }) => status === wanted).length;

/** A row for each session, whatever came of it. */
export const DECISIONS = csv((session) => [session], {
  status: ({ record }) => record.status.kind,
  decision: ({ state }) => signedMotion(state),
  signed_by: ({ state }) => state.decision && personName(state, state.ending?.by),
  reason: ({ state }) => state.ending?.reason,
  recommendation: ({ state }) => state.conclusion?.recommendation,
  opened_on: ({ state }) => dayOf(state.openedAt),
  ended_on: ({ state }) => dayIf(state.ending?.at),
  council: ({ state }) => state.councilName,
  protocol: ({ state }) => state.protocol,
  tags: ({ state }) => lines(state.tags),
  rule: ({ state }) => state.rule,
  vote: ({ state: { vote } }) => vote?.result && describeVerdict(vote, vote.result),
  ...tallies('people'),
  ...tallies('ai'),
  dissenters: ({ state }) => namesIn(objectionsOf(state)),
  dissent: ({ state }) =>
    objectionsOf(state)
      .map(({ name, stance, words }) => `${name} ${stance}: ${words}`)
      .join('\n\n'),
  expected_result: ({ state }) => state.decision?.expectedResult,
  confidence_percent: ({ state }) => state.decision?.confidencePercent,
  actions_open: actionsThatAre('open'),
  actions_done: actionsThatAre('done'),
  actions_dropped: actionsThatAre('dropped'),
  review_due: ({ state }) => reviewDue(state),
  reviewed_on: ({ state }) => dayIf(latestReview(state)?.at),
  outcome: ({ state }) => latestReview(state)?.outcome,
  as_expected: ({ state }) => latestReview(state)?.asExpected,
  objections_came_true: ({ state }) =>
    namesIn(hindsightOf(state).objections.filter(({ happened }) => happened === 'yes')),
  review_note: ({ state }) => latestReview(state)?.note,
  reconvenes: ({ state }) => state.supersedes,
  reconvened_as: ({ state }) => lines(state.successors.map(({ sessionId }) => sessionId)),
  offline_seats: ({ state }) => lines(offlineSeats(state).map(({ id }) => seatName(state, id))),
  gaps: ({ record }) => lines(record.gaps),
  // A sum that leaves out some calls would pass for the whole.
  cost_usd: ({ record: { spend } }) => (spend.unpriced > 0 ? undefined : spend.cost / 1e6),
});

/** Everyone who was asked in a vote that has closed. An open vote has no rows, since its ballots are hidden. */
function voters({ state, record }: OfSession) {
  const { vote } = state;
  if (!vote?.result) return [];
  return [...vote.electorate, ...vote.advisers].map((seatId) => {
    const ballot = vote.ballots.find((one) => one.seatId === seatId);
    return { state, record, vote, seatId, ballot, holder: seatOf(state, seatId).holder };
  });
}

export const BALLOTS = csv(voters, {
  motion: ({ vote }) => vote.motion,
  seat: ({ state, seatId }) => seatName(state, seatId),
  held_by: ({ state, holder }) =>
    holder.kind === 'person' ? personName(state, holder.personId) : describeHolder(holder),
  side: ({ holder }) => (holder.kind === 'person' ? 'people' : 'ai'),
  counted: ({ vote, seatId }) => (vote.electorate.includes(seatId) ? 'yes' : 'no'),
  choice: ({ ballot }) => ballot?.choice ?? 'none',
  reason: ({ ballot }) => ballot?.reason,
});

export const ACTIONS = csv(
  (session) => session.state.actions.map((action, at) => ({ ...session, action, number: at + 1 })),
  {
    decision: ({ state }) => signedMotion(state),
    number: ({ number }) => number,
    action: ({ action }) => action.text,
    owner: ({ state, action }) => personName(state, action.ownerId),
    due: ({ action }) => action.due,
    status: ({ action }) => action.status,
    changed_on: ({ action }) => dayIf(action.changed?.at),
  },
);
