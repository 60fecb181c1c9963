import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { councilSeats, isHeldBy, roster, seatHeldBy, seatName, seatOf } from '../session/queries';
import type { Person, SessionState } from '../session/state';

export const MIN_SEATS = 2;

export function joined({ id: personId, guest, name }: Person): Draft {
  return { type: 'person.joined', data: { personId, guest }, parts: { name } };
}

export function takeSeat(
  state: SessionState,
  { seatId }: CommandOf<'seat.take'>,
  actor: Person,
): Draft[] {
  const seat = seatId === undefined ? undefined : seatOf(state, seatId);
  if (seat && seat.holder.kind !== 'vacant') {
    throw new Refusal('seat-taken', `${seatName(state, seat.id)} is already taken.`);
  }
  if (seat?.role !== 'chair' && seatHeldBy(state, actor.id)) {
    throw new Refusal('seat-taken', 'You already have a seat. Leave it to take another.');
  }

  const arrival = state.people.some(({ id }) => id === actor.id) ? [] : [joined(actor)];
  const holder = { kind: 'person', personId: actor.id } as const;
  if (seat) return [...arrival, { type: 'seat.reassigned', data: { seatId: seat.id, holder } }];

  if (councilSeats(state).length >= LIMITS.seats) {
    throw new Refusal('limit-reached', `A session has at most ${LIMITS.seats} seats.`);
  }
  // The seq is the one number that a seat added and removed before cannot have had.
  const data = { seatId: `p${state.seq}`, role: 'seat', holder } as const;
  return [...arrival, { type: 'seat.added', data }];
}

/** A person leaves their own seat; the moderator can free anyone's. */
export function leaveSeat(
  state: SessionState,
  { seatId }: CommandOf<'seat.leave'>,
  actor: Person,
): Draft[] {
  const seat = seatOf(state, seatId);
  if (seat.holder.kind !== 'person') throw new Refusal('not-found', 'No person is in that seat.');
  if (!isHeldBy(seat, actor.id) && actor.id !== state.moderatorId) {
    throw new Refusal('not-allowed', 'Only its holder or the moderator can free a seat.');
  }
  return seat.name === undefined
    ? [{ type: 'seat.removed', data: { seatId } }]
    : [{ type: 'seat.reassigned', data: { seatId, holder: { kind: 'vacant' } } }];
}

export function startSession(state: SessionState): Draft[] {
  if (roster(state).length < MIN_SEATS) {
    throw new Refusal('too-few-seats', `A session needs at least ${MIN_SEATS} seats filled.`);
  }
  return [{ type: 'session.started', data: {} }];
}
