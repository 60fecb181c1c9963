import { votersOf } from '../decision/voters';
import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import { plural } from '../input/text';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { councilSeats, isHeldBy, roster, seatHeldBy, seatName, seatOf } from '../session/queries';
import type { Person, Seat, SessionState } from '../session/state';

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
  const held = seatHeldBy(state, actor.id);
  if (held && !seat) throw new Refusal('seat-taken', 'You already have a seat.');

  const arrival = state.people.some(({ id }) => id === actor.id) ? [] : [joined(actor)];
  const holder = { kind: 'person', personId: actor.id } as const;
  if (seat) {
    // The chair can be held beside a seat. Any other is moved to.
    const left = held && seat.role !== 'chair' ? [vacated(held)] : [];
    return [...arrival, ...left, { type: 'seat.reassigned', data: { seatId: seat.id, holder } }];
  }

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
  return [vacated(seat)];
}

/** A seat that a person added for themselves goes with them. */
function vacated({ id: seatId, name }: Seat): Draft {
  return name === undefined
    ? { type: 'seat.removed', data: { seatId } }
    : { type: 'seat.reassigned', data: { seatId, holder: { kind: 'vacant' } } };
}

export function startSession(state: SessionState): Draft[] {
  if (roster(state).length < MIN_SEATS) {
    throw new Refusal('too-few-seats', `A session needs at least ${MIN_SEATS} seats filled.`);
  }
  const { electorate, quorum } = votersOf(state);
  // Only a decider can do without voters.
  const needsVoters = state.rule !== 'decider' || state.quorum !== undefined;
  if (needsVoters && quorum > electorate.length) {
    throw new Refusal(
      'too-few-seats',
      `The vote needs a quorum of ${quorum}, and ${plural(electorate.length, 'seat')} could vote. Seat more people first.`,
    );
  }
  return [{ type: 'session.started', data: {} }];
}
