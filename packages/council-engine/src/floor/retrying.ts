import { Refusal } from '../input/refusal';
import type { ModelName } from '../models/model';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import {
  hasFailed,
  isAside,
  openTurns,
  presentSeat,
  sameHolder,
  seatOf,
  stageOf,
  turnOf,
  turnsIn,
} from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { call, goingOn } from './calling';
import { stageTurn } from './stages';
import { canRetry, canStandIn, cutOpenTurns, nextTurnId } from './turns';

/** Nothing, if the seat has that model already. */
function withModel(seat: Seat, model: ModelName): Draft[] {
  if (seat.holder.kind === 'person' || seat.holder.kind === 'vacant') {
    throw Refusal.badInput({ field: 'model', message: 'this seat is not held by a model' });
  }
  const holder = { kind: 'model', model } as const;
  if (sameHolder(seat.holder, holder)) return [];
  return [{ type: 'seat.reassigned', data: { seatId: seat.id, holder } }];
}

/** For a turn with the floor, the seat waits to get it again. For any other it is asked at once. */
function askAgain(state: SessionState, turn: Turn): Draft[] {
  const { seatId, form, round, prompt, question } = turn;
  const stage = stageOf(state, turn);
  if (stage) {
    const { data } = stageTurn(state, stage, seatOf(state, seatId), turn.nth);
    // The floor stays paused while another seat could still be retried.
    const isLast = !turnsIn(state, stage).some((other) => other !== turn && hasFailed(other));
    const goesOn = isLast && state.pause?.reason === 'unanswered';
    return [
      { type: 'turn.opened', data: { ...data, retry: true } },
      ...(goesOn ? goingOn(state) : []),
    ];
  }
  if (state.phase === 'deliberating' || isAside(turn)) {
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

export function standIn(state: SessionState, { turnId }: CommandOf<'turn.stand-in'>): Draft[] {
  const turn = turnOf(state, turnId);
  if (!canStandIn(state, turn)) {
    throw new Refusal(
      'turn-over',
      'The moderator stands in only for a chair or a checker that gave no answer, while its phase lasts.',
    );
  }
  return askAgain(state, turn).map((draft) =>
    draft.type === 'turn.opened'
      ? { ...draft, data: { ...draft.data, standIn: state.moderatorId } }
      : draft,
  );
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
  if (state.phase === 'lobby') return replaced;
  const open = openTurns(state).filter((turn) => turn.seatId === seatId);
  const again = open.flatMap((turn) => (turn.role === 'moderator' ? [] : askAgain(state, turn)));
  return [...replaced, ...again, ...cutOpenTurns(state, (turn) => open.includes(turn))];
}
