import { parseOrRefuse, Refusal } from '../input/refusal';
import { concludeOffline } from '../offline/conclusion';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import {
  anyoneAnswered,
  chairsTurn,
  isAttended,
  roundsRemain,
  seatWithRole,
} from '../session/queries';
import type { SessionState } from '../session/state';
import { concluded, conclusionForm, conclusionSchema } from './conclusion-form';
import { roundIsOver } from './turn-order';
import { cutOpenTurns, nextTurnId } from './turns';

export function conclude(state: SessionState): Draft[] {
  if (!anyoneAnswered(state)) {
    throw new Refusal('wrong-phase', 'No seat has answered yet, so there is nothing to conclude.');
  }
  // The last round is all but over, and ends as it would have.
  if (state.pause?.reason === 'last-call' && roundIsOver(state))
    return [{ type: 'floor.resumed', data: {} }];
  const met = state.pause?.reason === 'condition-met' ? state.pause.condition : undefined;
  const reason = met ?? (roundsRemain(state) ? 'ModeratorDecision' : 'MaxRounds');
  return [...cutOpenTurns(state), { type: 'deliberation.ended', data: { reason } }];
}

/** What the floor does next to get a conclusion; nothing while it waits on the chair or a person. */
export function seekConclusion(state: SessionState): Draft[] {
  if (!anyoneAnswered(state)) {
    return [{ type: 'session.ended', data: { ending: 'failed' } }];
  }

  const chair = seatWithRole(state, 'chair');
  const standIn = () => [concludeOffline(state)];
  if (!chair || chair.holder.kind === 'offline') return standIn();
  // A chair that nobody took leaves the conclusion to the moderator.
  if (chair.holder.kind === 'vacant') return [];

  const turn = chairsTurn(state);
  if (!turn) {
    const form = conclusionForm.name;
    const turnId = nextTurnId(state, form, chair.id);
    return [{ type: 'turn.opened', data: { turnId, seatId: chair.id, form } }];
  }
  return turn.status === 'open' || isAttended(state) ? [] : standIn();
}

export function writeConclusion(
  state: SessionState,
  { answer }: CommandOf<'conclusion.write'>,
): Draft[] {
  const written = parseOrRefuse(conclusionSchema(state), answer);
  return [...cutOpenTurns(state), concluded('moderator', written)];
}
