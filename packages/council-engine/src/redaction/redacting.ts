import { Refusal } from '../input/refusal';
import { remainsIn } from '../log/erasure';
import type { StoredEvent } from '../log/stored-event';
import { arrival } from '../seating/door';
import type { Amendment } from '../session/amendment';
import type { Draft, SessionEvent } from '../session/events';
import { aliasOf, idsOfPerson, seatName } from '../session/queries';
import { readEvents } from '../session/read-event';
import { MISSING, type SessionState } from '../session/state';
import { isForTheRoom } from '../session/visibility';
import { removerOf, type Place } from './matching';
import { mapProse } from './prose';
import type { Unwanted } from './request';

interface Session {
  state: SessionState;
  events: readonly StoredEvent[];
}

const personNamedBy = ({ type, data, parts }: SessionEvent) =>
  type === 'person.joined' || type === 'person.knocked'
    ? { id: data.personId, name: parts?.name }
    : undefined;

/** The words to look for. A name is looked for as each session has it, too. */
export function phrasesOf({ state, events }: Session, unwanted: Unwanted): string[] {
  if (unwanted.kind === 'passage') return [unwanted.passage, ...asStored(state, unwanted.passage)];
  const ids = idsOfPerson(state, unwanted.personId);
  const own = readEvents(events)
    .map(personNamedBy)
    .flatMap((person) => (person && ids.includes(person.id) && person.name) || []);
  return [...own, ...unwanted.spellings].filter((phrase) => phrase !== MISSING);
}

/** Where a model wrote "Seat A", the page that the passage was copied from shows the seat's name. */
function asStored(state: SessionState, passage: string): string[] {
  const names = state.aliases.map((seatId) => ({ seatId, name: seatName(state, seatId) }));
  if (names.some(({ name }) => name === passage)) return [];
  const aliased = names.reduce(
    (text, { seatId, name }) => text.replaceAll(name, aliasOf(state, seatId)),
    passage,
  );
  return aliased === passage ? [] : [aliased];
}

/** What a redaction would do: its events, and the places in what the room may see that would change. */
export function planRedaction(session: Session, unwanted: Unwanted) {
  const { state, events } = session;
  const remove = removerOf(phrasesOf(session, unwanted));
  const remains = remainsIn(events);
  const places: Place[] = [];
  const erased = unwanted.kind === 'name' && idsOfPerson(state, unwanted.personId);

  const drafts = readEvents(events).flatMap((event): Draft[] => {
    // A `rest` is reached through the part that it stands in for.
    if (event.type === 'part.redacted') return [];
    const isSeen = isForTheRoom(state, event);
    const named = personNamedBy(event);
    if (named && erased && !erased.includes(named.id)) return [];

    return Object.entries(events[event.seq - 1]?.parts ?? {}).flatMap(([name, original]) => {
      const { stored, ...data } = remains({ seq: event.seq, part: name }, original);
      if (!('value' in stored)) return [];
      const found: Place[] = [];
      const rest = mapProse(name, stored.value, (text) => remove(text, (one) => found.push(one)));
      if (found.length === 0) return [];
      if (isSeen) places.push(...found);
      // Everyone gets a redaction's event, so what was never revealed is erased whole.
      return { type: 'part.redacted', data, parts: isSeen ? { rest } : {} };
    });
  });
  return { drafts, places };
}

export function requireEnded({ ending }: SessionState, toDo: string): void {
  if (!ending) {
    throw new Refusal(
      'wrong-phase',
      `Only a session that has ended can be ${toDo}. Close it first.`,
    );
  }
}

/**
 * Stores nothing where the room can see the words nowhere. Otherwise an admin could learn what a
 * sealed answer says, a guess at a time.
 */
export const redaction =
  (unwanted: Unwanted, reason: string): Amendment =>
  ({ actor, ...session }) => {
    requireEnded(session.state, 'redacted');
    const { drafts, places } = planRedaction(session, unwanted);
    if (places.length === 0) return [];

    const remove = removerOf(phrasesOf(session, unwanted));
    const isNamesake = unwanted.kind === 'name' && unwanted.personId !== actor.id;
    return [
      ...arrival(session.state, isNamesake ? actor : { ...actor, name: remove(actor.name) }),
      ...drafts,
      {
        type: 'redaction.made',
        data: { kind: unwanted.kind, places: places.length },
        parts: { reason: remove(reason) },
      },
    ];
  };
