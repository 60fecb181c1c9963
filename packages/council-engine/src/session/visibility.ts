import { leaveOut, mapParts } from '../log/chain';
import type { StoredEvent } from '../log/stored-event';
import type { EventType, SessionEvent } from './events';
import { isOpening, turnOf } from './queries';
import { readEvent } from './read-event';
import type { Option, SessionState } from './state';
import type { Turn } from './turn';

/** A person, or the model in a seat. With neither, it is anyone who may enter the room. */
export interface Viewer {
  personId?: string;
  seatId?: string;
}

export const ANYONE: Viewer = {};

/** A person's words are theirs, not their seat's: whoever takes the seat next gets none of them. */
type Audience = 'room' | { personId: string } | { seatId: string };

/**
 * The one rule on who gets which events, for sockets, routes and the signed log. Prompts and the record
 * are for the whole room, and read only `contributions`: the turns that this rule gives to everyone.
 */
function maySee(viewer: Viewer, audience: Audience): boolean {
  if (audience === 'room') return true;
  return 'personId' in audience
    ? audience.personId === viewer.personId
    : audience.seatId === viewer.seatId;
}

function audienceOfTurn({ sealed, holder, seatId }: Turn): Audience {
  if (!sealed) return 'room';
  return holder.kind === 'person' ? { personId: holder.personId } : { seatId };
}

type MayBeSealed = 'turn.answered' | 'call.ended' | 'ballot.cast';

/** An allow-list: a new type of event does not compile until it is given an audience. */
const FOR_THE_ROOM: Record<Exclude<EventType, MayBeSealed>, 'room'> = {
  'session.opened': 'room',
  'session.reframed': 'room',
  'rule.set': 'room',
  'cap.set': 'room',
  'option.added': 'room',
  'option.withdrawn': 'room',
  'option.merged': 'room',
  'seat.added': 'room',
  'seat.reassigned': 'room',
  'seat.returned': 'room',
  'seat.removed': 'room',
  'seat.moved': 'room',
  'seat.muted': 'room',
  'person.joined': 'room',
  'person.knocked': 'room',
  'person.admitted': 'room',
  'person.turned-away': 'room',
  'person.removed': 'room',
  'office.handed': 'room',
  'hand.set': 'room',
  'remark.made': 'room',
  'question.asked': 'room',
  'question.dismissed': 'room',
  'session.started': 'room',
  'openings.revealed': 'room',
  'discussion.opened': 'room',
  'floor.paused': 'room',
  'floor.resumed': 'room',
  'floor.advanced': 'room',
  'floor.closed': 'room',
  'floor.interjected': 'room',
  'pace.set': 'room',
  'clock.set': 'room',
  'timer.set': 'room',
  'timer.extended': 'room',
  'seat.called': 'room',
  'seat.skipped': 'room',
  'stage.opened': 'room',
  'stage.closed': 'room',
  'stages.ended': 'room',
  'context.set': 'room',
  'rules.adopted': 'room',
  'facts.stated': 'room',
  'rules.checked': 'room',
  'direction.found': 'room',
  'deliberation.reopened': 'room',
  'computation.recorded': 'room',
  'round.completed': 'room',
  'round.added': 'room',
  'deliberation.ended': 'room',
  'conclusion.reached': 'room',
  'turn.opened': 'room',
  'call.started': 'room',
  'call.held': 'room',
  'call.released': 'room',
  'turn.ended': 'room',
  'vote.opened': 'room',
  'vote.closed': 'room',
  'action.assigned': 'room',
  'decision.signed': 'room',
  'session.ended': 'room',
  'session.taken-up': 'room',
  'action.updated': 'room',
  'outcome.reviewed': 'room',
  'tags.set': 'room',
  'session.reconvened': 'room',
  'part.redacted': 'room',
  'redaction.made': 'room',
};

function audienceOfEvent(state: SessionState, event: SessionEvent): Audience {
  switch (event.type) {
    case 'turn.answered':
    case 'call.ended':
      return audienceOfTurn(turnOf(state, event.data.turnId));
    case 'ballot.cast': {
      // A ballot that was changed, voided or never counted stays hidden for good.
      const counted = state.vote?.result && state.vote.ballots.some(({ seq }) => seq === event.seq);
      if (counted) return 'room';
      return event.by === undefined ? { seatId: event.data.seatId } : { personId: event.by };
    }
    default:
      return FOR_THE_ROOM[event.type];
  }
}

export const isForTheRoom = (state: SessionState, event: SessionEvent): boolean =>
  audienceOfEvent(state, event) === 'room';

/** A model is shown nothing of the other seats for its opening, in a sealed stage, or with history off. */
export function hearsOthers({ settings }: SessionState, turn: Turn): boolean {
  if (turn.holder.kind === 'person') return true;
  if (isOpening(turn) || (turn.sealed && turn.stage !== undefined)) return false;
  return settings.includeHistory || turn.role !== 'seat';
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
    maySee(viewer, audienceOfEvent(state, readEvent(event)))
      ? event
      : { ...event, parts: mapParts(event.parts, (part) => leaveOut(part, 'withheld')) },
  );
}

/** Whether this event changes what viewers may see of earlier ones, so that they must ask again. */
export function changesViews({ type, data }: Pick<StoredEvent, 'type' | 'data'>): boolean {
  if (type === 'stage.closed') return data.reveals === true;
  return ['openings.revealed', 'vote.closed', 'part.redacted'].includes(type);
}
