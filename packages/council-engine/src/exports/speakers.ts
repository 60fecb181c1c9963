import { describeHolder } from '../record/wording';
import { contributions, councilSeats, personName, seatName, seatOf } from '../session/queries';
import type { Seat, SessionState, Turn } from '../session/state';
import type { Holder } from '../session/terms';
import { ANYONE, maySeeTurn } from '../session/visibility';

/** "Finance (openai/gpt-5)", "Legal (offline seat)", "Risk (Ana)" or "Ana (person)". */
export function describeSeat(
  state: SessionState,
  seatId: string,
  holder: Holder = seatOf(state, seatId).holder,
): string {
  const isNamed = seatOf(state, seatId).name !== undefined;
  const heldBy =
    isNamed && holder.kind === 'person'
      ? personName(state, holder.personId)
      : describeHolder(holder);
  return `${seatName(state, seatId)} (${heldBy})`;
}

export function offlineSeats(state: SessionState): Seat[] {
  return councilSeats(state).filter(({ holder }) => holder.kind === 'offline');
}

/** An export may be handed to anyone in the room, so it holds nothing that is still sealed. */
export function revealed(
  state: SessionState,
  turns: readonly Turn[] = contributions(state),
): Turn[] {
  return turns.filter((turn) => maySeeTurn(state, ANYONE, turn));
}
