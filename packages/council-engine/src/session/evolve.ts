import type { StoredEvent } from '../log/stored-event';
import { evolveDecision } from './evolve-decision';
import { evolveFloor } from './evolve-floor';
import { evolveSetUp } from './evolve-set-up';
import { evolveTurns } from './evolve-turns';
import type { SessionEvent } from './events';
import { readEvent } from './read-event';
import { blankState, type SessionState } from './state';

/** Applies one event. It runs no protocol code, so a session opens whatever has changed since. */
export function evolve(state: SessionState, event: SessionEvent): SessionState {
  const changes =
    evolveSetUp(state, event) ??
    evolveFloor(state, event) ??
    evolveTurns(state, event) ??
    evolveDecision(state, event);
  return { ...state, ...changes, seq: event.seq };
}

export function fold(sessionId: string, events: readonly StoredEvent[]): SessionState {
  return events.map(readEvent).reduce(evolve, blankState(sessionId));
}
