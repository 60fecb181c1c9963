import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { attendee, type Attendee, type Occasion } from '../session/occasion';
import { isHeldBy, seatHeldBy } from '../session/queries';
import type { Person, SessionState } from '../session/state';
import { released } from './release';

export function joined({ id: personId, guest, name }: Person): Draft {
  return { type: 'person.joined', data: { personId, guest }, parts: { name } };
}

export const hasJoined = ({ people }: SessionState, personId: string): boolean =>
  people.some(({ id }) => id === personId);

/** Puts a person's name in the log, the first time that it is needed. */
export const arrival = (state: SessionState, person: Person): Draft[] =>
  hasJoined(state, person.id) ? [] : [joined(person)];

export const isKnocking = ({ knocks }: SessionState, personId: string): boolean =>
  knocks.some(({ person }) => person.id === personId);

/** Whether they wait on the moderator's word: at the door, or put out of it. */
const isShutOut = (state: SessionState, personId: string): boolean =>
  isKnocking(state, personId) || state.removed.includes(personId);

const letIn = (state: SessionState, person: Person, seated?: true): Draft[] => [
  ...arrival(state, person),
  { type: 'person.admitted', data: { personId: person.id, seated } },
];

/** Someone whom the moderator seats is let in too, if they are at the door. */
export function entersForASeat(state: SessionState, person: Attendee): Draft[] {
  if (!person.mayAct) {
    throw new Refusal('not-allowed', `${person.name}’s role does not let them hold a seat.`);
  }
  return isShutOut(state, person.id) ? letIn(state, person, true) : arrival(state, person);
}

export function knock(
  state: SessionState,
  { wantsSeat }: CommandOf<'person.knock'>,
  { actor: { id: personId, guest, name } }: Occasion,
): Draft[] {
  if (seatHeldBy(state, personId)) throw new Refusal('seat-taken', 'You already have a seat.');
  if (isKnocking(state, personId)) throw new Refusal('wrong-phase', 'You have already asked.');
  if (state.knocks.length >= LIMITS.waiting) {
    throw new Refusal('limit-reached', `At most ${LIMITS.waiting} people can wait at the door.`);
  }
  return [{ type: 'person.knocked', data: { personId, guest, wantsSeat }, parts: { name } }];
}

const notAtTheDoor = () => new Refusal('not-found', 'That person is not at the door.');

export function admit(
  state: SessionState,
  { personId }: CommandOf<'person.admit'>,
  occasion: Occasion,
): Draft[] {
  if (!isShutOut(state, personId)) throw notAtTheDoor();
  return letIn(state, attendee(occasion, personId));
}

export function turnAway(
  state: SessionState,
  { personId }: CommandOf<'person.turn-away'>,
): Draft[] {
  if (!isKnocking(state, personId)) throw notAtTheDoor();
  return [{ type: 'person.turned-away', data: { personId } }];
}

/** What they have said stays, and so does a ballot that they have cast. */
export function removePerson(
  state: SessionState,
  { personId }: CommandOf<'person.remove'>,
  occasion: Occasion,
): Draft[] {
  const office =
    personId === state.moderatorId ? 'moderator' : personId === state.deciderId && 'decider';
  if (office) {
    throw new Refusal('not-allowed', `The ${office} cannot be removed. Name another one first.`);
  }
  if (state.removed.includes(personId)) {
    throw new Refusal('not-found', 'That person has already been removed.');
  }
  const held = state.seats.filter((seat) => isHeldBy(seat, personId));
  return [
    ...(hasJoined(state, personId) ? [] : [joined(attendee(occasion, personId))]),
    { type: 'person.removed', data: { personId } },
    ...held.flatMap((seat) => released(state, seat)),
  ];
}
