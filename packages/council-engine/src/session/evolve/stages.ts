import { LIMITS } from '../../input/limits';
import { firstWords } from '../../input/words';
import type { EventOf, SessionEvent } from '../events';
import { openStage, turnOf, wholeBrief } from '../queries';
import { pointsIn } from '../sections';
import { MISSING, type Context, type SessionState, type Stage } from '../state';

export function evolveStages(
  state: SessionState,
  event: SessionEvent,
): Partial<SessionState> | undefined {
  const { type, data, seq } = event;
  switch (type) {
    case 'session.started':
      return { aliases: data.aliases ?? [] };
    case 'seat.added':
      return data.role === 'seat' ? { aliases: [...state.aliases, data.seatId] } : undefined;
    case 'stage.opened': {
      const { settings, stages } = state;
      const maxRounds = settings.maxRounds + (data.round === undefined ? 0 : 1);
      const stage = { ...data, seq, sealed: data.sealed ?? false, cleared: false };
      return { stages: [...stages, stage], settings: { ...settings, maxRounds } };
    }
    case 'floor.advanced':
      return changeOpenStage(state, { cleared: true });
    case 'stage.closed':
      return {
        ...changeOpenStage(state, { closedAt: seq }),
        roundsCompleted: openStage(state)?.round ?? state.roundsCompleted,
      };
    case 'stages.ended':
    case 'deliberation.ended':
      return { stagesEnded: true };
    case 'deliberation.reopened':
      return { stagesEnded: false };
    case 'context.set':
      return { context: contextOf(state, event) };
    case 'computation.recorded':
      return { computations: [...state.computations, { ...data, seq }] };
    default:
      return undefined;
  }
}

function changeOpenStage(state: SessionState, change: Partial<Stage>) {
  const stage = openStage(state);
  return stage && { stages: state.stages.with(-1, { ...stage, ...change }) };
}

function contextOf(state: SessionState, { data, parts, seq }: EventOf<'context.set'>): Context {
  const { source, turnId } = data;
  const { question, criteria } = state.context ?? state;
  if (source === 'moderator')
    return { seq, source, question, criteria, text: parts?.text ?? MISSING };
  if (turnId === undefined) {
    const text = firstWords(wholeBrief(state), LIMITS.contextWords);
    return { seq, source, question, criteria, text };
  }

  const turn = turnOf(state, turnId);
  const drawn = pointsIn(turn, 'criteria').flatMap(({ text }) => text ?? []);
  return {
    seq,
    source,
    question: pointsIn(turn, 'question')[0]?.text ?? question,
    criteria: criteria.length > 0 ? criteria : drawn,
    text: turn.speech ?? MISSING,
  };
}
