import { emptyChairs } from '../record/empty-chairs';
import { declarationsOf, positionsOf, type Declaration } from '../record/positions';
import { contributions, isOpening, seatOf } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Choice, Side } from '../session/terms';
import { leaderOf, leadingShare, sum, tastleWierman } from './statistics';

export const MOMENTS = ['opening', 'close', 'vote'] as const;
export type Moment = (typeof MOMENTS)[number];

/** An abstention is no point on it: it counts toward the quorum only. */
const BALLOT_SCALE: readonly Choice[] = ['agree', 'disagree', 'block'];

/** One voice always agrees with itself. */
const FEWEST_VOICES = 2;

/** The leading option's share of one side's positions; in the vote, Tastle-Wierman over its ballots. */
export function agreementOf(state: SessionState, moment: Moment, side: Side): number | undefined {
  const counts = countsAt(state, moment, side);
  if (sum(counts) < FEWEST_VOICES) return undefined;
  return moment === 'vote' ? tastleWierman(counts) : leadingShare(counts);
}

/** Whether people and AI leaned different ways. Undefined where either was tied or silent. */
export function sidesDiffer(state: SessionState, moment: Moment): boolean | undefined {
  const leaning = (side: Side) => {
    const counts = countsAt(state, moment, side);
    const [agree = 0, ...against] = counts;
    return leaderOf(moment === 'vote' ? [agree, sum(against)] : counts);
  };
  const [people, ai] = [leaning('people'), leaning('ai')];
  return people === undefined || ai === undefined ? undefined : people !== ai;
}

/** How many of a side stood on each option, or on each point of the ballot's scale. */
function countsAt(state: SessionState, moment: Moment, side: Side): number[] {
  if (moment === 'vote') {
    const ballots = ballotsOf(state, side);
    return BALLOT_SCALE.map((point) => ballots.filter(({ choice }) => choice === point).length);
  }
  // Left out at both ends, so that a seat's dropping out does not pass for the rest converging.
  const gone = new Set([...emptyIn(state), ...state.formerSeats.map(({ id }) => id)]);
  const positions = (moment === 'opening' ? openingPositions : closingPositions)(state).filter(
    ({ seatId, byPerson }) => !gone.has(seatId) && byPerson === (side === 'people'),
  );
  return state.options.map(({ id }) => positions.filter(({ optionId }) => optionId === id).length);
}

const emptyIn = (state: SessionState) => emptyChairs(state).map(({ seatId }) => seatId);

/** What seats backed before they heard one another: in openings, or else in a sealed first stage. */
function openingPositions(state: SessionState): Declaration[] {
  const first = state.stages.find(({ role }) => role === 'seat');
  const unswayed = contributions(state).filter((turn) =>
    state.meeting.openings
      ? isOpening(turn) && !turn.late
      : first?.sealed && turn.stage === first.seq,
  );
  const ids = new Set(unswayed.map(({ id }) => id));
  return declarationsOf(state).filter(({ statementId }) => ids.has(statementId));
}

const closingPositions = (state: SessionState): Declaration[] =>
  state.conclusion ? positionsOf(state) : [];

/** Ballots are sealed until the vote has its result. */
function ballotsOf(state: SessionState, side: Side) {
  const empty = emptyIn(state);
  const kind = side === 'people' ? 'person' : 'model';
  return (state.vote?.result ? state.vote.ballots : []).filter(
    ({ seatId }) => !empty.includes(seatId) && seatOf(state, seatId).holder.kind === kind,
  );
}
