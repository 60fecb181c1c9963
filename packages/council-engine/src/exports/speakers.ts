import { describeHolder } from '../record/wording';
import { councilSeats, personName, seatName, seatOf } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Holder } from '../session/terms';

/** "Finance (openai/gpt-5)", "Legal (offline seat)", "Risk (Ana)" or "Ana (person)". */
export function describeSeat(
  state: SessionState,
  seatId: string,
  holder: Holder = seatOf(state, seatId).holder,
): string {
  if (seatOf(state, seatId).role === 'rules')
    return `${seatName(state, seatId)} (rules${holder.kind === 'model' ? `, with ${holder.model}` : ''})`;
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
