import type { StoredEvent } from '../../log/stored-event';
import type { SessionEvent } from '../events';
import { readEvents } from '../read-event';
import { blankState, type SessionState } from '../state';
import { actsAfter } from './acts';
import { evolveDecision } from './decision';
import { evolveFloor } from './floor';
import { evolveFollowUp } from './follow-up';
import { evolvePeople } from './people';
import { evolveRules } from './rules';
import { evolveSeats } from './seats';
import { evolveSetUp } from './set-up';
import { evolveStages } from './stages';
import { evolveTime } from './time';
import { evolveTurns } from './turns';

/** Each looks after its own part of the state, and an event may concern several. */
const PARTS = [
  evolveSetUp,
  evolveSeats,
  evolvePeople,
  evolveFloor,
  evolveTurns,
  evolveStages,
  evolveRules,
  evolveTime,
  evolveDecision,
  evolveFollowUp,
];

/** Applies one event. It runs no protocol code, so a session opens whatever has changed since. */
export function evolve(state: SessionState, event: SessionEvent): SessionState {
  const next = { ...state, seq: event.seq, acts: actsAfter(state, event) };
  for (const part of PARTS) Object.assign(next, part(next, event));
  return next;
}

export function fold(sessionId: string, events: readonly StoredEvent[]): SessionState {
  return readEvents(events).reduce(evolve, blankState(sessionId));
}
