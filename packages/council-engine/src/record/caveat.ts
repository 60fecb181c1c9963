import { chairsTurn, seatNames, statements } from '../session/queries';
import { pointsIn } from '../session/sections';
import type { SessionState } from '../session/state';
import { planVotes, whyFallback } from './plan-vote';

/** A conclusion that no council weighed. It is the first of the gaps, and is also shown ahead of the result. */
export interface Caveat {
  label: 'One voice' | 'One model’s work' | 'Fallback plan' | 'Sample data';
  statement: string;
}

export const SAMPLE_STATEMENT =
  'This is sample data. The team is made up, every seat’s words are scripted, and no model was called.';

export function caveatOf(state: SessionState): Caveat | undefined {
  if (state.sample) return { label: 'Sample data', statement: SAMPLE_STATEMENT };
  if (!state.conclusion || state.rules?.decides) return undefined;
  const vote = planVotes(state).at(-1);
  if (vote && !vote.winner) {
    const statement = `This is the fallback plan, which code arranged from the brief’s own words: ${whyFallback(vote)}.`;
    return { label: 'Fallback plan', statement };
  }
  return state.termination === 'OneCall' ? oneModel(state) : oneVoice(state);
}

function oneModel(state: SessionState): Caveat | undefined {
  if (state.conclusion?.source !== 'chair' || chairsTurn(state)?.holder.kind !== 'model')
    return undefined;
  const what =
    pointsIn(state.conclusion, 'takes').length > 0
      ? 'it wrote every AI seat’s take in one call'
      : 'no council sat';
  const statement = `This is one model’s work: ${what}, and nothing was checked.`;
  return { label: 'One model’s work', statement };
}

function oneVoice(state: SessionState): Caveat | undefined {
  const voices = new Set(
    statements(state)
      .filter(({ holder }) => holder.kind !== 'offline')
      .map(({ seatId }) => seatId),
  );
  if (voices.size !== 1) return undefined;
  const statement = `The conclusion rests on one voice: only ${seatNames(state, voices)} gave a view.`;
  return { label: 'One voice', statement };
}
