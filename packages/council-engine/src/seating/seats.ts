import { cutOpenTurns } from '../floor/turns';
import { Refusal } from '../input/refusal';
import { sameText } from '../input/text';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { councilSeats, isSpeaking, presentSeat, seatName } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import { removed } from './release';
import { newSeatId } from './taking';

export function addSeat(state: SessionState, command: CommandOf<'seat.add'>): Draft[] {
  const { name, charter, model } = command;
  if (state.seats.some(({ id }) => sameText(seatName(state, id), name))) {
    throw Refusal.badInput({ field: 'name', message: 'is already the name of a seat' });
  }
  const holder = model ? ({ kind: 'model', model } as const) : ({ kind: 'offline' } as const);
  const data = { seatId: newSeatId(state), role: 'seat', holder } as const;
  return [{ type: 'seat.added', data, parts: { name, charter } }];
}

export function moveSeat(state: SessionState, { seatId, to }: CommandOf<'seat.move'>): Draft[] {
  const order = councilSeats(state);
  if (!order.includes(presentSeat(state, seatId))) {
    throw new Refusal('not-allowed', 'That seat has no place in the speaking order.');
  }
  return [{ type: 'seat.moved', data: { seatId, to: Math.min(to, order.length - 1) } }];
}

/** A muted seat gets no turn and makes no remark. It keeps its position and its ballot. */
export function muteSeat(state: SessionState, { seatId, muted }: CommandOf<'seat.mute'>): Draft[] {
  const seat = dispensable(state, seatId, 'muted');
  if (seat.muted === muted) {
    throw new Refusal('wrong-phase', `That seat is ${muted ? 'already' : 'not'} muted.`);
  }
  const cut = cutOpenTurns(state, (turn) => muted && turn.seatId === seatId && isSpeaking(turn));
  return [{ type: 'seat.muted', data: { seatId, muted } }, ...cut];
}

/** Its holder, if a person, stays in the room as an observer. */
export function removeSeat(state: SessionState, { seatId }: CommandOf<'seat.remove'>): Draft[] {
  return removed(state, dispensable(state, seatId, 'removed'));
}

function dispensable(state: SessionState, seatId: string, done: string): Seat {
  const seat = presentSeat(state, seatId);
  if (seat.role === 'rules')
    throw new Refusal(
      'not-allowed',
      `A rule seat cannot be ${done}: nothing goes around its rules.`,
    );
  if (seat.role !== 'chair') return seat;
  throw new Refusal(
    'not-allowed',
    `The chair cannot be ${done}. The moderator can write the conclusion instead.`,
  );
}
