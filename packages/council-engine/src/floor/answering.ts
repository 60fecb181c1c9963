import { parseOrRefuse, Refusal } from '../input/refusal';
import { formOf } from '../protocols/registry';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { isHeldBy, seatName, turnOf } from '../session/queries';
import type { Person, SessionState, Turn } from '../session/state';

const HOW_IT_ENDED = {
  answered: 'was already answered',
  skipped: 'was skipped',
  'timed-out': 'timed out',
  stopped: 'was stopped',
  failed: 'has failed',
};

function requireOpen({ status }: Turn): void {
  if (status !== 'open') throw new Refusal('turn-over', `That turn ${HOW_IT_ENDED[status]}.`);
}

function outOfTurn(state: SessionState, turn: Turn): Refusal {
  return new Refusal('out-of-turn', `That turn is ${seatName(state, turn.seatId)}’s, not yours.`);
}

export function answerTurn(
  state: SessionState,
  { turnId, answer }: CommandOf<'turn.answer'>,
  actor: Person,
): Draft[] {
  const turn = turnOf(state, turnId);
  if (!isHeldBy(turn, actor.id)) throw outOfTurn(state, turn);
  requireOpen(turn);
  const form = formOf(state, turn);
  return form.accept(parseOrRefuse(form.schema(state, turn), answer), state, turn);
}

/** The moderator skips any turn; a person passes their own. */
export function skipTurn(
  state: SessionState,
  { turnId }: CommandOf<'turn.skip'>,
  actor: Person,
): Draft[] {
  const turn = turnOf(state, turnId);
  if (!isHeldBy(turn, actor.id) && actor.id !== state.moderatorId) throw outOfTurn(state, turn);
  requireOpen(turn);
  return [{ type: 'turn.ended', data: { turnId, status: 'skipped' } }];
}

/** The turn ends at once. What the model had said so far follows when its call has closed. */
export function stopTurn(state: SessionState, { turnId }: CommandOf<'turn.stop'>): Draft[] {
  const turn = turnOf(state, turnId);
  if (turn.holder.kind !== 'model') {
    throw new Refusal('not-allowed', 'Only a model can be stopped. Skip this turn instead.');
  }
  requireOpen(turn);
  return [{ type: 'turn.ended', data: { turnId, status: 'stopped' } }];
}
