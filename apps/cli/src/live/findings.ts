import {
  describeCost,
  FAILURE_CAUSES,
  plural,
  seatName,
  spendOf,
  TERMINATIONS,
  whyUnanswered,
  type SessionState,
  type Turn,
} from '@council/engine';

export interface Findings {
  /** Why the trial failed, if it did. */
  fault?: string;
  notes: string[];
}

export function findingsOf(state: SessionState): Findings {
  return {
    fault: faultOf(state),
    notes: [figuresOf(state), ...state.turns.flatMap((turn) => mishapsOf(state, turn))],
  };
}

/** A session goes on past an empty chair, and ends on an offline conclusion. A trial fails on either. */
function faultOf({ turns, conclusion }: SessionState): string | undefined {
  if (turns.some(({ holds }) => holds > 0)) return TERMINATIONS.CostCap.toLowerCase();
  const unanswered = turns.filter(({ status }) => status !== 'answered');
  const [first] = unanswered;
  if (first) return `${plural(unanswered.length, 'turn')} got no answer: ${whyUnanswered(first)}`;
  return conclusion && conclusion.source !== 'offline' ? undefined : 'the chair gave no conclusion';
}

function figuresOf(state: SessionState): string {
  const spend = spendOf(state);
  const calls = state.turns.flatMap(({ form, calls }) =>
    calls.map(({ end }) => ({ form, ...end })),
  );
  const forms = [...new Set(calls.map(({ form }) => form))].map(
    (name) => `${calls.filter(({ form }) => form === name).length} ${name}`,
  );
  const searches = calls.reduce((sum, { usage }) => sum + (usage?.searches ?? 0), 0);
  const sources = calls.flatMap((call) => call.sources ?? []);
  return [
    `${plural(spend.calls, 'call')}${forms.length > 0 ? ` (${forms.join(', ')})` : ''}`,
    plural(spend.inputTokens + spend.outputTokens, 'token') +
      (spend.estimated ? ' (estimated)' : ''),
    ...(state.settings.webSearch ? [`${searches} searched`, plural(sources.length, 'source')] : []),
    describeCost(spend),
  ].join(', ');
}

/** Also a call that was made up for by the next. */
function mishapsOf(state: SessionState, { seatId, form, calls }: Turn): string[] {
  return calls.flatMap(({ end }) =>
    end?.cause
      ? `${seatName(state, seatId)}, ${form}: ${FAILURE_CAUSES[end.cause]}. ${end.detail ?? ''}`
      : [],
  );
}
