import { parseOrRefuse, Refusal } from '../input/refusal';
import { formOf } from '../protocols/registry';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import { isHeldBy, seatName, turnOf } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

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
  { turnId, answer, aloud }: CommandOf<'turn.answer'>,
  { actor, ownProtocol }: Occasion,
): Draft[] {
  const turn = turnOf(state, turnId);
  if (!isHeldBy(turn, actor.id)) throw outOfTurn(state, turn);
  requireOpen(turn);
  const form = formOf(state, turn, ownProtocol);
  const schema = aloud ? form.aloud?.(state, turn) : form.schema(state, turn);
  if (!schema) throw new Refusal('not-allowed', 'This turn has to be answered in writing.');
  const drafts = form.accept(parseOrRefuse(schema, answer), state, turn);
  return drafts.map((draft) =>
    aloud && draft.type === 'turn.answered' ? { ...draft, data: { turnId, aloud } } : draft,
  );
}

/** The moderator skips any turn; a person passes their own. */
export function skipTurn(
  state: SessionState,
  { turnId }: CommandOf<'turn.skip'>,
  { actor }: Occasion,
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
