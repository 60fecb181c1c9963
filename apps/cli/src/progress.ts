import {
  CONCLUSION_SOURCES,
  councilSeats,
  describeSeat,
  offlineSeats,
  readEvent,
  seatName,
  TERMINATIONS,
  turnOf,
  whyUnanswered,
  type Broadcast,
  type SessionState,
  type StoredEvent,
  type Turn,
} from '@council/engine';
import { tell } from './terminal';

/** Where the server would tell the room, the command tells standard error. */
export const progress: Broadcast = {
  events: (state, events) => tell(...events.flatMap((event) => linesFor(state, event))),
  delta: () => {},
};

function linesFor(state: SessionState, stored: StoredEvent): string[] {
  const { type, data } = readEvent(stored);
  switch (type) {
    case 'session.started':
      return opening(state);
    case 'turn.opened':
      return [`${speaker(state, turnOf(state, data.turnId))} has the floor.`];
    case 'turn.ended':
      return [failure(state, turnOf(state, data.turnId))];
    case 'deliberation.ended':
      return [`${TERMINATIONS[data.reason]}.`];
    case 'conclusion.reached':
      return data.source === 'offline' ? [`${CONCLUSION_SOURCES.offline}.`] : [];
    default:
      return [];
  }
}

function opening(state: SessionState): string[] {
  const seats = councilSeats(state).map(({ id }) => describeSeat(state, id));
  const offline = offlineSeats(state).map(({ id }) => seatName(state, id));
  const lines = [`Seats: ${seats.join(', ')}.`];
  if (offline.length > 0) {
    lines.push(
      `Offline mode: no model for ${offline.join(', ')}. An offline seat quotes the brief and takes no position.`,
    );
  }
  return lines;
}

function speaker(state: SessionState, { round, seatId, holder }: Turn): string {
  return `${round ? `Round ${round}` : 'Conclusion'}: ${describeSeat(state, seatId, holder)}`;
}

function failure(state: SessionState, turn: Turn): string {
  const line = `${speaker(state, turn)} gave no answer: ${whyUnanswered(turn)}.`;
  const detail = turn.calls.at(-1)?.end?.detail;
  return detail ? `${line} ${detail}` : line;
}
