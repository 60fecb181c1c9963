import { Refusal } from '../input/refusal';
import type { ModelName } from '../models/model';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { openTurns, presentSeat, sameHolder, seatOf, turnOf } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { call } from './calling';
import { canRetry, cutOpenTurns, nextTurnId } from './turns';

/** Nothing, if the seat has that model already. */
function withModel(seat: Seat, model: ModelName): Draft[] {
  if (seat.holder.kind === 'person' || seat.holder.kind === 'vacant') {
    throw Refusal.badInput({ field: 'model', message: 'this seat is not held by a model' });
  }
  const holder = { kind: 'model', model } as const;
  if (sameHolder(seat.holder, holder)) return [];
  return [{ type: 'seat.reassigned', data: { seatId: seat.id, holder } }];
}

/** In the discussion the seat waits for the floor. Anywhere else it is asked at once. */
function askAgain(state: SessionState, turn: Turn): Draft[] {
  const { seatId, form, round, prompt, question } = turn;
  if (state.phase === 'deliberating') {
    return call(state, { seatId, question, retry: true }, question ? undefined : prompt);
  }
  const again = { turnId: nextTurnId(state, form, seatId), seatId, form, round };
  return [
    { type: 'turn.opened', data: { ...again, retry: true, sealed: turn.sealed || undefined } },
  ];
}

export function retry(state: SessionState, { turnId, model }: CommandOf<'turn.retry'>): Draft[] {
  const turn = turnOf(state, turnId);
  if (!canRetry(state, turn)) {
    throw new Refusal(
      'turn-over',
      'Only a seat’s latest unanswered turn can be retried, while its phase lasts.',
    );
  }
  return [...(model ? withModel(seatOf(state, turn.seatId), model) : []), ...askAgain(state, turn)];
}

/** A turn that is open goes to the new model, so that the old one is sent nothing more. */
export function replaceModel(
  state: SessionState,
  { seatId, model }: CommandOf<'seat.replace'>,
): Draft[] {
  const replaced = withModel(presentSeat(state, seatId), model);
  if (replaced.length === 0) {
    throw Refusal.badInput({ field: 'model', message: 'is the one that this seat has' });
  }
  // The lobby sees to its own checks and openings.
  const open = state.phase !== 'lobby' && openTurns(state).find((turn) => turn.seatId === seatId);
  if (!open) return replaced;
  const again = open.role === 'moderator' ? [] : askAgain(state, open);
  return [...replaced, ...again, ...cutOpenTurns(state, (turn) => turn === open)];
}
