import { leaveOut, mapParts } from '../log/chain';
import type { StoredEvent } from '../log/stored-event';
import type { SessionEvent } from './events';
import { isHeldBy, turnOf } from './queries';
import { readEvent } from './read-event';
import type { Option, SessionState, Turn } from './state';

/** A person, or the model in a seat. With neither, it is anyone who may enter the room. */
export interface Viewer {
  personId?: string;
  seatId?: string;
}

export const ANYONE: Viewer = {};

type Audience = 'room' | { author: string };

/** The one rule on who sees what. Sockets, routes, exports and prompts all come through here. */
function maySee(state: SessionState, viewer: Viewer, audience: Audience): boolean {
  if (audience === 'room') return true;
  const seat = state.seats.find(({ id }) => id === audience.author);
  return seat !== undefined && (seat.id === viewer.seatId || isHeldBy(seat, viewer.personId));
}

const audienceOfTurn = (turn: Turn): Audience => (turn.sealed ? { author: turn.seatId } : 'room');

/** An allow-list: a new type of event does not compile until it is given an audience here. */
function audienceOfEvent(state: SessionState, event: SessionEvent): Audience {
  switch (event.type) {
    case 'turn.answered':
    case 'call.ended':
      return audienceOfTurn(turnOf(state, event.data.turnId));
    case 'ballot.cast': {
      // A ballot that was changed, voided or never counted stays hidden for good.
      const counted = state.vote?.result && state.vote.ballots.some(({ seq }) => seq === event.seq);
      return counted ? 'room' : { author: event.data.seatId };
    }
    case 'session.opened':
    case 'person.joined':
    case 'option.added':
    case 'seat.added':
    case 'seat.reassigned':
    case 'seat.removed':
    case 'session.started':
    case 'floor.paused':
    case 'floor.resumed':
    case 'seat.called':
    case 'round.completed':
    case 'deliberation.ended':
    case 'conclusion.reached':
    case 'turn.opened':
    case 'call.started':
    case 'turn.ended':
    case 'vote.opened':
    case 'vote.closed':
    case 'action.assigned':
    case 'decision.signed':
    case 'session.ended':
    case 'part.redacted':
      return 'room';
  }
}

export function maySeeTurn(state: SessionState, viewer: Viewer, turn: Turn): boolean {
  return maySee(state, viewer, audienceOfTurn(turn));
}

/** With history off, a model in a seat is shown nothing of the other seats. People see the room. */
export function hearsOthers({ settings }: SessionState, { role, holder }: Turn): boolean {
  return settings.includeHistory || role !== 'seat' || holder.kind === 'person';
}

/** The options that a turn is shown, and so may back. */
export function optionsFor(state: SessionState, turn: Turn): readonly Option[] {
  if (hearsOthers(state, turn)) return state.options;
  return state.options.filter(({ seatId }) => seatId === undefined || seatId === turn.seatId);
}

/** The events as this viewer gets them: where they may not see one, a stub that still verifies. */
export function viewOf(
  state: SessionState,
  viewer: Viewer,
  events: readonly StoredEvent[],
): StoredEvent[] {
  return events.map((event) =>
    maySee(state, viewer, audienceOfEvent(state, readEvent(event)))
      ? event
      : { ...event, parts: mapParts(event.parts, (part) => leaveOut(part, 'withheld')) },
  );
}

/** Whether this event changes what viewers may see of earlier ones, so that they must ask again. */
export function changesViews({ type }: Pick<StoredEvent, 'type'>): boolean {
  return type === 'vote.closed' || type === 'part.redacted';
}
