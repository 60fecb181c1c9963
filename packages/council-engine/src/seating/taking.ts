import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { attendee, type Occasion } from '../session/occasion';
import { councilSeats, isHeldBy, presentSeat, seatHeldBy, seatName } from '../session/queries';
import type { Person, SessionState } from '../session/state';
import { arrival, entersForASeat } from './door';
import { released } from './release';

export function takeSeat(
  state: SessionState,
  { seatId }: CommandOf<'seat.take'>,
  { actor }: Occasion,
): Draft[] {
  return [...arrival(state, actor), ...seat(state, actor, seatId)];
}

export function giveSeat(
  state: SessionState,
  { personId, seatId }: CommandOf<'seat.give'>,
  occasion: Occasion,
): Draft[] {
  const person = attendee(occasion, personId);
  return [...entersForASeat(state, person), ...seat(state, person, seatId)];
}

function seat(state: SessionState, person: Person, seatId: string | undefined): Draft[] {
  const kept = seatId === undefined ? undefined : presentSeat(state, seatId);
  if (kept && kept.holder.kind !== 'vacant') {
    throw new Refusal('seat-taken', `${seatName(state, kept.id)} is already taken.`);
  }
  // The chair and the checker can be held beside a seat. Any other is moved to, until the start.
  const held = kept && kept.role !== 'seat' ? undefined : seatHeldBy(state, person.id);
  if (held && !(kept && state.phase === 'lobby')) {
    throw new Refusal('seat-taken', 'One person can hold only one seat, besides the chair.');
  }

  const holder = { kind: 'person', personId: person.id } as const;
  if (!kept)
    return [{ type: 'seat.added', data: { seatId: newSeatId(state), role: 'seat', holder } }];
  const left = held ? released(state, held) : [];
  return [...left, { type: 'seat.reassigned', data: { seatId: kept.id, holder } }];
}

/** The seq is the one number that a seat added and removed before cannot have had. */
export function newSeatId(state: SessionState): string {
  if (councilSeats(state).length >= LIMITS.seats) {
    throw new Refusal('limit-reached', `A session has at most ${LIMITS.seats} seats.`);
  }
  return `p${state.seq}`;
}

/** A person leaves their own seat; the moderator can free anyone's. */
export function leaveSeat(
  state: SessionState,
  { seatId }: CommandOf<'seat.leave'>,
  { actor }: Occasion,
): Draft[] {
  const held = presentSeat(state, seatId);
  if (held.holder.kind !== 'person') throw new Refusal('not-found', 'No person is in that seat.');
  if (!isHeldBy(held, actor.id) && actor.id !== state.moderatorId) {
    throw new Refusal('not-allowed', 'Only its holder or the moderator can free a seat.');
  }
  return released(state, held);
}
