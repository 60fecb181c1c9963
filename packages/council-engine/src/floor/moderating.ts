import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { anyoneAnswered, roster, roundsRemain, turnOf } from '../session/queries';
import type { SessionState } from '../session/state';
import { turnsLeft } from './turn-order';
import { canRetry, cutOpenTurns, nextTurnId } from './turns';

const RESUMED: Draft = { type: 'floor.resumed', data: {} };

export function pause(state: SessionState): Draft[] {
  if (state.pause) throw new Refusal('wrong-phase', 'The floor is already paused.');
  return [{ type: 'floor.paused', data: { pause: { reason: 'moderator' } } }];
}

export function resume(state: SessionState): Draft[] {
  if (!state.pause) throw new Refusal('wrong-phase', 'The floor is not paused.');
  return [RESUMED];
}

export function callOn(state: SessionState, { seatId, prompt }: CommandOf<'floor.call'>): Draft[] {
  if (!roster(state).some(({ id }) => id === seatId)) {
    throw new Refusal('not-found', 'Nobody holds that seat.');
  }
  if (!roundsRemain(state)) throw new Refusal('limit-reached', 'The last round is over.');
  if (
    state.called.filter((other) => !other.retry && other.seatId !== seatId).length >=
    turnsLeft(state)
  ) {
    throw new Refusal('limit-reached', 'The last round has no turn left to give.');
  }
  return call(state, seatId, { prompt: prompt || undefined });
}

export function retry(state: SessionState, { turnId, model }: CommandOf<'turn.retry'>): Draft[] {
  const turn = turnOf(state, turnId);
  const { seatId, form, holder, prompt } = turn;
  if (!canRetry(state, turn)) {
    throw new Refusal(
      'turn-over',
      'Only a seat’s latest unanswered turn can be retried, while its phase lasts.',
    );
  }
  if (model && holder.kind !== 'model') {
    throw Refusal.badInput({ field: 'model', message: 'this seat is not held by a model' });
  }

  const replaced: Draft[] =
    model && holder.kind === 'model' && model !== holder.model
      ? [{ type: 'seat.reassigned', data: { seatId, holder: { kind: 'model', model } } }]
      : [];
  if (state.phase === 'deliberating') {
    return [...replaced, ...call(state, seatId, { prompt, retry: true })];
  }
  const again = { turnId: nextTurnId(state, form, seatId), seatId, form, retry: true } as const;
  return [
    ...replaced,
    { type: 'turn.opened', data: { ...again, sealed: turn.sealed || undefined } },
  ];
}

/** When the floor stopped to ask the moderator, calling on a seat is their answer: go on. */
function call(
  state: SessionState,
  seatId: string,
  { prompt, retry }: { prompt?: string; retry?: true },
): Draft[] {
  const called: Draft = { type: 'seat.called', data: { seatId, retry }, parts: { prompt } };
  return state.pause && state.pause.reason !== 'moderator' ? [called, RESUMED] : [called];
}

export function conclude(state: SessionState): Draft[] {
  if (!anyoneAnswered(state)) {
    throw new Refusal('wrong-phase', 'No seat has answered yet, so there is nothing to conclude.');
  }
  const met = state.pause?.reason === 'condition-met' ? state.pause.condition : undefined;
  const reason = met ?? (roundsRemain(state) ? 'ModeratorDecision' : 'MaxRounds');
  return [...cutOpenTurns(state), { type: 'deliberation.ended', data: { reason } }];
}
