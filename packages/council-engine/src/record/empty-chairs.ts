import {
  councilSeats,
  hasFailed,
  isContribution,
  isOpening,
  isSpeaking,
  openTurns,
  ruleSeats,
  seatName,
} from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { READING } from './rule-cards';
import { whyUnanswered } from './wording';

export interface EmptyChair {
  seatId: string;
  name: string;
  cause: string;
}

/** Seats that nobody took, that failed the last time they were heard from, or that never took part. */
export function emptyChairs(state: SessionState): EmptyChair[] {
  if (state.phase === 'lobby' || state.ending?.during === 'lobby') return [];
  return countedSeats(state).flatMap((seat) => {
    const cause = seat.role === 'rules' ? whyUnread(state, seat) : causeOf(state, seat);
    return cause ? [{ seatId: seat.id, name: seatName(state, seat.id), cause }] : [];
  });
}

const countedSeats = (state: SessionState): Seat[] => [...councilSeats(state), ...ruleSeats(state)];

/** Its rules are checked all the same, but on fewer facts than the brief may hold. */
function whyUnread({ turns }: SessionState, { id }: Seat): string | undefined {
  const turn = turns.findLast(({ seatId, form }) => seatId === id && form === READING);
  const why = turn && whyUnanswered(turn);
  return why && `its model did not read the brief: ${why}`;
}

function causeOf(state: SessionState, { id, holder }: Seat): string | undefined {
  if (holder.kind === 'vacant') return 'nobody took the seat';
  const turns = state.turns.filter(
    // An overruled turn, or an opening that the discussion did not wait for, says nothing of its seat.
    (turn) =>
      turn.seatId === id &&
      (isContribution(turn) || showsThroughSeal(turn)) &&
      turn.status !== 'open' &&
      !turn.overruled &&
      !turn.cancelled &&
      !isMadeUpFor(state, turn) &&
      !(isOpening(turn) && turn.status === 'stopped'),
  );
  const latest = turns.findLast(showsHealth);
  if (latest && hasFailed(latest)) return whyUnanswered(latest);

  const tookPart =
    turns.some(({ status, passed }) => status === 'answered' || passed) ||
    [...state.remarks, ...(state.vote?.ballots ?? [])].some(({ seatId }) => seatId === id);
  const last = turns.at(-1);
  const isAsked = openTurns(state).some((turn) => turn.seatId === id && isSpeaking(turn));
  if (tookPart || isAsked) return undefined;
  if (last) return whyUnanswered(last);
  // Someone whose turn never came is known to have been absent only once the vote has closed.
  const hadAVote = state.vote?.result && state.vote.electorate.includes(id);
  return holder.kind === 'person' && hadAVote ? 'neither spoke nor voted' : undefined;
}

/** Of several turns at once, one answer is enough. */
function isMadeUpFor({ turns }: SessionState, { nth, status, seatId, stage }: Turn): boolean {
  if (nth === undefined || status === 'answered') return false;
  return turns.some(
    (other) => other.seatId === seatId && other.stage === stage && other.status === 'answered',
  );
}

/** The room sees who has answered in a sealed stage, and who has failed. */
const showsThroughSeal = (turn: Turn): boolean =>
  turn.stage !== undefined && (turn.status === 'answered' || hasFailed(turn));

/** A turn that the moderator ended before a word was said, or that made no call, shows nothing about its seat. */
function showsHealth({ status, cause, calls }: Turn): boolean {
  if (cause === 'degraded') return false;
  return (status !== 'skipped' && status !== 'stopped') || Boolean(calls.at(-1)?.end?.partial);
}

/** "2 of 4 seats are empty chairs: Legal (timed out), Finance (timed out)." */
export function emptyChairsLine(state: SessionState): string | undefined {
  const empty = emptyChairs(state);
  if (empty.length === 0) return undefined;
  const named = empty.map(({ name, cause }) => `${name} (${cause})`).join(', ');
  const are = empty.length === 1 ? 'is an empty chair' : 'are empty chairs';
  return `${empty.length} of ${countedSeats(state).length} seats ${are}: ${named}.`;
}
