import { Refusal } from '../input/refusal';
import { concludeOffline } from '../offline/conclusion';
import { conclusionFormIn, runnableProtocol } from '../protocols/registry';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import {
  anyoneAnswered,
  chairsTurn,
  goesByStages,
  isAttended,
  openStage,
  roundsRemain,
  seatWithRole,
  turnsIn,
} from '../session/queries';
import type { SessionState } from '../session/state';
import { conclusionForm } from './conclusion-form';
import { endDeliberation } from './stages';
import { roundIsOver } from './turn-order';
import { cutOpenTurns, nextTurnId } from './turns';

/** Whether ending the discussion now would leave anything to conclude from. */
export function canConclude(state: SessionState): boolean {
  const sealed = turnsIn(state, openStage(state)).filter(({ role }) => role === 'seat');
  return (
    runnableProtocol(state)?.compute !== undefined ||
    anyoneAnswered(state) ||
    sealed.some(({ status }) => status === 'answered')
  );
}

export function conclude(state: SessionState): Draft[] {
  if (!canConclude(state)) {
    throw new Refusal('wrong-phase', 'No seat has answered yet, so there is nothing to conclude.');
  }
  // The last round is all but over, and ends as it would have.
  if (state.pause?.reason === 'last-call' && (goesByStages(state) || roundIsOver(state)))
    return [{ type: 'floor.resumed', data: {} }];
  const met = state.pause?.reason === 'condition-met' ? state.pause.condition : undefined;
  const isEarly = goesByStages(state) || roundsRemain(state);
  return endDeliberation(state, met ?? (isEarly ? 'ModeratorDecision' : 'MaxRounds'));
}

const FAILED: Draft = { type: 'session.ended', data: { ending: 'failed' } };

/** What the floor does next to get a conclusion; nothing while it waits on the chair or a person. */
export function seekConclusion(state: SessionState): Draft[] {
  const computations = runnableProtocol(state)?.unrecorded?.(state) ?? [];
  if (computations.length > 0)
    return computations.map((data) => ({ type: 'computation.recorded', data }));

  const hasAnswers = anyoneAnswered(state);
  const compute = runnableProtocol(state)?.compute;
  if (!hasAnswers && !compute && state.termination !== 'OneCall') return [FAILED];

  const chair = seatWithRole(state, 'chair');
  function standIn(): Draft[] {
    if (compute) {
      const { optionId, ...parts } = compute(state);
      return [{ type: 'conclusion.reached', data: { source: 'computed', optionId }, parts }];
    }
    if (hasAnswers) return [concludeOffline(state)];
    return isAttended(state) ? [] : [FAILED];
  }
  if (!chair || chair.holder.kind === 'offline') return standIn();
  if (state.termination === 'NoChair' && !isAttended(state)) return standIn();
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
  return [...cutOpenTurns(state), conclusionFormIn(state).byModerator(state, answer)];
}
