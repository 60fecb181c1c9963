import type { Draft } from '../session/events';
import { isContribution, openTurns, roundsRemain } from '../session/queries';
import type { SessionState, Turn } from '../session/state';

/** Ends every open turn, because the session is moving on without them. */
export function cutOpenTurns(state: SessionState): Draft[] {
  return openTurns(state).map(({ id: turnId }) => ({
    type: 'turn.ended',
    data: { turnId, status: 'stopped' },
  }));
}

/** A turn can be asked again while it is its seat's latest and its phase has not passed. */
export function canRetry(state: SessionState, turn: Turn): boolean {
  if (turn.status === 'open' || turn.status === 'answered') return false;
  if (state.turns.findLast(({ seatId }) => seatId === turn.seatId) !== turn) return false;
  switch (state.phase) {
    case 'deliberating':
      return (
        isContribution(turn) &&
        roundsRemain(state) &&
        !state.called.some(({ seatId }) => seatId === turn.seatId)
      );
    case 'concluding':
      return turn.role === 'chair';
    case 'voting':
      return turn.sealed;
    default:
      return false;
  }
}

/** A key for a turn that the floor opens by itself: the seat's nth with this form. */
export function nextTurnId(state: SessionState, form: string, seatId: string): string {
  const earlier = state.turns.filter((turn) => turn.form === form && turn.seatId === seatId);
  return `${form}:${seatId}:${earlier.length + 1}`;
}
