import type { SessionEvent } from '../events';
import { isSpeaking } from '../queries';
import type { SessionState } from '../state';
import type { Turn } from '../turn';

/** The meeting's clock and people's timers. Every time here is an event's, so the server's. */
export function evolveTime(
  state: SessionState,
  { type, data, at }: SessionEvent,
): Partial<SessionState> | undefined {
  const now = Date.parse(at);
  // A pause stops a speaker's timer. The meeting's clock runs on, as the one on the wall does.
  const timerNow = state.pausedAt ?? now;
  switch (type) {
    case 'session.started':
      return { startedAt: at, endsAt: after(now, state.meeting.minutes, 60) };
    case 'clock.set':
      return state.phase === 'lobby'
        ? { meeting: { ...state.meeting, minutes: data.minutes } }
        : { endsAt: after(now, data.minutes, 60) };
    case 'turn.opened':
      return setTimers(state, () => after(timerNow, state.meeting.turnSeconds), data.turnId);
    case 'timer.set':
      return {
        meeting: { ...state.meeting, ...data, turnSeconds: data.turnSeconds },
        ...setTimers(state, () => after(timerNow, data.turnSeconds)),
      };
    case 'timer.extended': {
      const { turnIds, seconds } = data;
      const extended = (due: number | undefined, from: number) =>
        after(Math.max(due ?? from, from), seconds);
      if (!turnIds) return { endsAt: extended(state.endsAt, now) };
      const longer = (turn: Turn) =>
        turn.holder.kind === 'person'
          ? { ...turn, dueAt: extended(turn.dueAt, timerNow) }
          : { ...turn, extraSeconds: turn.extraSeconds + seconds };
      return {
        turns: state.turns.map((turn) => (turnIds.includes(turn.id) ? longer(turn) : turn)),
      };
    }
    case 'floor.paused':
      return { pausedAt: now };
    case 'floor.resumed':
      return {
        pausedAt: undefined,
        ...setTimers(state, (dueAt) => dueAt && dueAt + now - timerNow),
      };
    case 'deliberation.ended':
      return { pausedAt: undefined };
    default:
      return undefined;
  }
}

const after = (from: number, count: number | undefined, unitSeconds = 1) =>
  count === undefined ? undefined : from + count * unitSeconds * 1000;

/** For the people whom the room is waiting on, or for one of them. */
function setTimers(
  state: SessionState,
  dueAt: (present?: number) => number | undefined,
  turnId?: string,
) {
  const isTimed = (turn: Turn) =>
    turn.status === 'open' &&
    turn.holder.kind === 'person' &&
    turn.role !== 'moderator' &&
    isSpeaking(turn) &&
    turn.id === (turnId ?? turn.id);
  if (!state.turns.some(isTimed)) return undefined;
  return {
    turns: state.turns.map((turn) =>
      isTimed(turn) ? { ...turn, dueAt: dueAt(turn.dueAt) } : turn,
    ),
  };
}
