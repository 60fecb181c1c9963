import type { Draft } from '../session/events';
import {
  callsAreAsides,
  isAside,
  isHeldBy,
  isInDiscussion,
  isOpening,
  openStage,
  openTurns,
  roundsRemain,
  speakers,
  turnsIn,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

/** Ends the open turns, or some of them, because the session is moving on without them. */
export function cutOpenTurns(
  state: SessionState,
  which: (turn: Turn) => boolean = () => true,
): Draft[] {
  return openTurns(state)
    .filter(which)
    .map(({ id: turnId }) => ({ type: 'turn.ended', data: { turnId, status: 'stopped' } }));
}

/** A turn can be asked again while it is its seat's latest and its phase has not passed. */
export function canRetry(state: SessionState, turn: Turn): boolean {
  const { seatId, status } = turn;
  if (status === 'open' || status === 'answered' || turn.cancelled) return false;
  const seat = state.seats.find(({ id }) => id === seatId);
  if (turn.stage !== undefined) {
    return seat?.muted === false && turnsIn(state, openStage(state)).includes(turn);
  }
  if (!seat || seat.holder.kind === 'vacant') return false;
  const latest = state.turns.findLast((one) => one.seatId === seatId && one.role !== 'check');
  if (latest !== turn) return false;

  switch (state.phase) {
    case 'lobby':
    case 'openings':
      return isOpening(turn);
    case 'deliberating':
    case 'motion':
      return (
        (callsAreAsides(state) ? isAside(turn) : isInDiscussion(turn) && roundsRemain(state)) &&
        speakers(state).some(({ id }) => id === seatId) &&
        !state.called.some((call) => call.seatId === seatId)
      );
    case 'concluding':
      return turn.role === 'chair';
    case 'voting':
      return turn.sealed && !isOpening(turn);
    default:
      return false;
  }
}

/** A seat's view is its own, so nobody stands in for one. */
export const canStandIn = (state: SessionState, turn: Turn): boolean =>
  (turn.role === 'chair' || turn.role === 'checker') &&
  turn.stage !== undefined &&
  !isHeldBy(turn, state.moderatorId) &&
  canRetry(state, turn);

/** A key for a turn that the floor opens by itself: it counts the seat's turns with this form. */
export function nextTurnId(
  state: SessionState,
  form: string,
  seatId: string,
  nth?: number,
): string {
  const earlier = state.turns.filter(
    (turn) => turn.form === form && turn.seatId === seatId && turn.nth === nth,
  );
  return `${form}:${seatId}:${earlier.length + 1}${nth ? `.${nth}` : ''}`;
}
