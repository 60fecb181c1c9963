import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { openTurns, turnOf } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

/** What the log says is left of a model's turn. Time during which no server ran is not counted. */
export function modelTimeLeft({ settings }: SessionState, { calls, extraSeconds }: Turn): number {
  return calls.reduce(
    (left, { startedAt, end }) =>
      end ? left - (Date.parse(end.at) - Date.parse(startedAt)) : left,
    (settings.turnTimeoutSeconds + extraSeconds) * 1000,
  );
}

/** In milliseconds, and below zero once it has run over. `now` is by the server's clock. */
export function timeLeft(state: SessionState, turn: Turn, now: number): number | undefined {
  if (turn.status !== 'open' || turn.held) return undefined;
  if (turn.holder.kind !== 'model') return turn.dueAt && turn.dueAt - (state.pausedAt ?? now);
  const call = turn.calls.at(-1);
  const running = call && !call.end ? now - Date.parse(call.startedAt) : 0;
  return modelTimeLeft(state, turn) - running;
}

/**
 * The next person's turn to be skipped when its time runs out, and when that is. The chair is only
 * ever nudged, since skipping it would cost the session its attack or its conclusion.
 */
export function expiry(state: SessionState): { turnId: string; dueAt: number } | undefined {
  if (state.meeting.onTime !== 'skip' || state.pause) return undefined;
  const timed = openTurns(state).flatMap(({ id: turnId, dueAt, role }) =>
    dueAt && role !== 'chair' ? [{ turnId, dueAt }] : [],
  );
  return timed.sort((a, b) => a.dueAt - b.dueAt)[0];
}

export function skipExpired(state: SessionState, now: Date): Draft[] {
  const due = expiry(state);
  if (!due || due.dueAt > now.getTime()) return [];
  return [{ type: 'turn.ended', data: { turnId: due.turnId, status: 'skipped', expired: true } }];
}

export function setClock(_state: SessionState, { minutes }: CommandOf<'clock.set'>): Draft[] {
  return [{ type: 'clock.set', data: { minutes: minutes ?? undefined } }];
}

export function setTimer(
  _state: SessionState,
  { turnSeconds, onTime }: CommandOf<'timer.set'>,
): Draft[] {
  return [{ type: 'timer.set', data: { turnSeconds: turnSeconds ?? undefined, onTime } }];
}

/** Extends the turns named, or else the meeting. A turn that has just ended does not hold up the rest. */
export function extendTimer(
  state: SessionState,
  { turnIds: named, seconds }: CommandOf<'timer.extend'>,
): Draft[] {
  if (!named) {
    if (!state.endsAt) throw new Refusal('not-found', 'The meeting has no timer to extend.');
    return [{ type: 'timer.extended', data: { seconds } }];
  }
  const open = [...new Set(named)]
    .map((turnId) => turnOf(state, turnId))
    .filter(({ status }) => status === 'open');
  if (open.length === 0) throw new Refusal('turn-over', 'That turn is over.');
  if (open.some(({ dueAt, holder }) => dueAt === undefined && holder.kind !== 'model'))
    throw new Refusal('not-found', 'That turn has no timer to extend.');
  return [{ type: 'timer.extended', data: { turnIds: open.map(({ id }) => id), seconds } }];
}
