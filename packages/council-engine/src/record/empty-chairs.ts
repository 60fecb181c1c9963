import { contributions, councilSeats, seatName } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import { whyUnanswered } from './wording';

export interface EmptyChair {
  seatId: string;
  name: string;
  cause: string;
}

/** Seats that nobody took, that failed the last time they were heard from, or that never answered. */
export function emptyChairs(state: SessionState): EmptyChair[] {
  if (state.stage === 'lobby' || state.ending?.during === 'lobby') return [];
  return councilSeats(state).flatMap((seat) => {
    const cause = causeOf(state, seat);
    return cause ? [{ seatId: seat.id, name: seatName(state, seat.id), cause }] : [];
  });
}

function causeOf(state: SessionState, { id, holder }: Seat): string | undefined {
  if (holder.kind === 'vacant') return 'nobody took the seat';
  const turns = contributions(state).filter(
    ({ seatId, status }) => seatId === id && status !== 'open',
  );
  // Being skipped or stopped is the moderator's doing, and neither empties a chair nor fills it.
  const telling = turns.findLast(({ status }) => status !== 'skipped' && status !== 'stopped');
  const last = telling ?? turns.at(-1);
  return last && whyUnanswered(last);
}

/** "2 of 4 chairs are empty: Legal (timed out), Finance (timed out)." */
export function emptyChairsLine(state: SessionState): string | undefined {
  const empty = emptyChairs(state);
  if (empty.length === 0) return undefined;
  const named = empty.map(({ name, cause }) => `${name} (${cause})`).join(', ');
  const verb = empty.length === 1 ? 'is' : 'are';
  return `${empty.length} of ${councilSeats(state).length} chairs ${verb} empty: ${named}.`;
}
