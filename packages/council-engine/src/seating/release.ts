import { cutOpenTurns } from '../floor/turns';
import type { Draft } from '../session/events';
import type { Seat, SessionState } from '../session/state';

export function removed(state: SessionState, { id: seatId }: Seat): Draft[] {
  const cut = cutOpenTurns(state, (turn) => turn.seatId === seatId);
  return [...cut, { type: 'seat.removed', data: { seatId } }];
}

/**
 * Takes a person out of a seat. The chair and the checker stay for someone else, and so does a kept seat until the
 * start. After it, a seat goes with its holder, so that nobody inherits their position or ballot.
 */
export function released(state: SessionState, seat: Seat): Draft[] {
  const stays = seat.role !== 'seat' || (seat.name !== undefined && state.phase === 'lobby');
  if (!stays) return removed(state, seat);
  return [
    ...cutOpenTurns(state, ({ seatId }) => seatId === seat.id),
    { type: 'seat.reassigned', data: { seatId: seat.id, holder: { kind: 'vacant' } } },
  ];
}
