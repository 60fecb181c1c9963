import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { attendee, type Occasion } from '../session/occasion';
import { councilSeats } from '../session/queries';
import type { Person, SessionState } from '../session/state';
import type { Office } from '../session/terms';
import { arrival } from './door';

/** Longer than a reload, a tunnel or a change of network. */
export const AWAY_SECONDS = 120;

const holderOfOffice = (state: SessionState, office: Office): string | undefined =>
  office === 'moderator' ? state.moderatorId : state.deciderId;

const find = ({ attendees }: Occasion, personId?: string) =>
  attendees.find(({ id }) => id === personId);

/** Someone who has lost the right to act is absent, wherever they are. */
function requireAbsent(state: SessionState, office: Office, occasion: Occasion): void {
  const holder = find(occasion, holderOfOffice(state, office));
  if (!holder) throw new Refusal('not-allowed', `Someone else has just become the ${office}.`);
  if (!holder.mayAct || holder.awaySeconds >= AWAY_SECONDS) return;
  throw new Refusal(
    'not-allowed',
    `${holder.name} can be replaced as ${office} only after ${AWAY_SECONDS / 60} minutes away from the room.`,
  );
}

function handed(state: SessionState, office: Office, to: Person, absent?: true): Draft[] {
  const from = holderOfOffice(state, office);
  if (to.id === from) throw new Refusal('not-allowed', `${to.name} is already the ${office}.`);
  if (to.guest || state.removed.includes(to.id)) throw cannotHold(office);
  return [
    ...arrival(state, to),
    { type: 'office.handed', data: { office, from, to: to.id, absent } },
  ];
}

const cannotHold = (office: Office) =>
  new Refusal('not-allowed', `The ${office} must be an admin or a member who can enter the room.`);

/** By its holder. The moderator also names the decider until the start, and replaces an absent one. */
export function handOver(
  state: SessionState,
  { office, personId }: CommandOf<'office.hand'>,
  occasion: Occasion,
): Draft[] {
  const { actor } = occasion;
  const isOwn = actor.id === holderOfOffice(state, office);
  if (!isOwn && actor.id !== state.moderatorId) {
    const who = office === 'decider' ? 'the decider or the moderator' : 'the moderator';
    throw new Refusal('not-allowed', `Only ${who} can do that.`);
  }
  const replacing = !isOwn && state.phase !== 'lobby';
  if (replacing) requireAbsent(state, office, occasion);

  const successor = attendee(occasion, personId);
  if (!successor.mayAct) throw cannotHold(office);
  return handed(state, office, successor, replacing || undefined);
}

export function peopleInSeats(state: SessionState): string[] {
  return councilSeats(state).flatMap(({ holder }) =>
    holder.kind === 'person' ? holder.personId : [],
  );
}

/** A lobby's moderator is away for days, and whoever takes over can unseal every opening. */
export function hasGathered(state: SessionState, isHere: (personId: string) => boolean): boolean {
  const seated = peopleInSeats(state);
  return seated.filter(isHere).length >= Math.max(2, seated.length / 2);
}

export function takeOver(state: SessionState, _command: unknown, occasion: Occasion): Draft[] {
  if (state.moderatorId === undefined) {
    throw new Refusal('not-allowed', 'This session runs by itself, with no moderator.');
  }
  const taken = handed(state, 'moderator', occasion.actor, true);
  requireAbsent(state, 'moderator', occasion);

  const isHere = (personId: string) => find(occasion, personId)?.awaySeconds === 0;
  const couldReturn = find(occasion, state.moderatorId)?.mayAct;
  if (state.phase === 'lobby' && couldReturn && !hasGathered(state, isHere)) {
    throw new Refusal(
      'not-allowed',
      'Before the start, the moderator can be taken over from only when half of the people in seats, and at least two, are in the room.',
    );
  }
  return taken;
}
