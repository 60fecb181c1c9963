import type { SessionEvent } from '../events';
import { floorTurn, isInDiscussion, turnOf } from '../queries';
import type { SessionState } from '../state';
import { changeTurn } from './turns';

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
      return { endsAt: after(now, state.meeting.minutes, 60) };
    case 'clock.set':
      return state.phase === 'lobby'
        ? { meeting: { ...state.meeting, minutes: data.minutes } }
        : { endsAt: after(now, data.minutes, 60) };
    case 'turn.opened':
      return floorTurn(state)?.id === data.turnId
        ? setTimer(state, () => after(now, state.meeting.turnSeconds))
        : undefined;
    case 'timer.set':
      return {
        meeting: { ...state.meeting, ...data, turnSeconds: data.turnSeconds },
        ...setTimer(state, () => after(timerNow, data.turnSeconds)),
      };
    case 'timer.extended': {
      const { turnId, seconds } = data;
      const extended = (due: number | undefined, from: number) =>
        after(Math.max(due ?? from, from), seconds);
      if (turnId === undefined) return { endsAt: extended(state.endsAt, now) };
      return turnOf(state, turnId).holder.kind === 'person'
        ? setTimer(state, (dueAt) => extended(dueAt, timerNow))
        : changeTurn(state, turnId, (turn) => ({ extraSeconds: turn.extraSeconds + seconds }));
    }
    case 'floor.paused':
      return { pausedAt: now };
    case 'floor.resumed':
      return {
        pausedAt: undefined,
        ...setTimer(state, (dueAt) => dueAt && dueAt + now - timerNow),
      };
    case 'deliberation.ended':
      return { pausedAt: undefined };
    default:
      return undefined;
  }
}

const after = (from: number, count: number | undefined, unitSeconds = 1) =>
  count === undefined ? undefined : from + count * unitSeconds * 1000;

/** For the person who has the floor in the discussion, if one has. */
function setTimer(state: SessionState, dueAt: (present?: number) => number | undefined) {
  const turn = floorTurn(state);
  if (turn?.holder.kind !== 'person' || !isInDiscussion(turn)) return undefined;
  return changeTurn(state, turn.id, () => ({ dueAt: dueAt(turn.dueAt) }));
}
