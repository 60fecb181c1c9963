import {
  contributions,
  councilSeats,
  readEvent,
  seatName,
  stageOf,
  turnOf,
  whyUnanswered,
  type Broadcast,
  type SessionState,
  type StoredEvent,
} from '@council/engine';
import { speechOf } from './session';
import type { SessionEvent } from './types/session';

/** Tells a program what the room would be told. */
export function tellingOf(onEvent: (event: SessionEvent) => void): Broadcast {
  let latest: SessionState;
  return {
    events(state, events) {
      latest = state;
      for (const event of events.flatMap((stored) => eventsFor(state, stored))) onEvent(event);
    },
    delta(_sessionId, { turnId, text, offset }) {
      const { seatId, status } = turnOf(latest, turnId);
      if (!text || status !== 'open') return;
      onEvent({ type: 'turn.text', turnId, speaker: seatName(latest, seatId), text, offset });
    },
  };
}

function eventsFor(state: SessionState, stored: StoredEvent): SessionEvent[] {
  // The only words that are told are of contributions, which are the turns that anyone may see.
  const heard = contributions(state)
    .filter(({ heardAt, status }) => heardAt === stored.seq && status === 'answered')
    .map((turn) => ({ type: 'speech', turnId: turn.id, speech: speechOf(state, turn) }) as const);
  return [...stepsOf(state, stored), ...heard];
}

function stepsOf(state: SessionState, stored: StoredEvent): SessionEvent[] {
  const { type, data } = readEvent(stored);
  switch (type) {
    case 'session.started': {
      const seats = councilSeats(state).map(({ id }) => seatName(state, id));
      return [{ type, sessionId: state.id, seats }];
    }
    case 'turn.opened': {
      const { turnId, seatId, round, sealed = false } = data;
      const phase = stageOf(state, data)?.title;
      const speaker = seatName(state, seatId);
      return [{ type: 'turn.started', turnId, speaker, round, phase, sealed }];
    }
    case 'turn.answered':
    case 'turn.ended': {
      const turn = turnOf(state, data.turnId);
      const status = 'status' in data ? data.status : 'answered';
      const speaker = seatName(state, turn.seatId);
      return [{ type: 'turn.ended', turnId: turn.id, speaker, status, cause: whyUnanswered(turn) }];
    }
    default:
      return [];
  }
}
