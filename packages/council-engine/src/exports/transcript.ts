import { recordOf } from '../record/record';
import { byRound, councilSeats, seatName } from '../session/queries';
import { MISSING, type SessionState } from '../session/state';
import type { ConclusionSource, TerminationReason } from '../session/terms';
import { offlineSeats, revealed } from './speakers';

/** The plain interchange form. Its field names are a public contract. */
export interface Transcript {
  /** The empty chairs in a sentence. It comes first, and only when there are any. */
  notice?: string;
  council_id: string;
  topic: string;
  participants: string[];
  rounds: { round: number; turns: TranscriptTurn[] }[];
  rounds_completed: number;
  /** Null while the discussion goes on. */
  termination_reason: TerminationReason | null;
  conclusion: string | null;
  recommendation: string | null;
  conclusion_source: ConclusionSource | null;
  dissent: { speaker: string; stance: string; content: string }[];
  empty_chairs: string[];
  offline_seats: string[];
  gaps: string[];
}

export interface TranscriptTurn {
  speaker: string;
  content: string;
  timestamp: string;
  offline?: true;
}

export function toTranscript(state: SessionState): Transcript {
  const { conclusion } = state;
  const { emptyChairsLine, emptyChairs, dissent, gaps } = recordOf(state);
  const answered = revealed(state).filter(({ status }) => status === 'answered');
  return {
    ...(emptyChairsLine && { notice: emptyChairsLine }),
    council_id: state.id,
    topic: state.question,
    participants: councilSeats(state).map(({ id }) => seatName(state, id)),
    rounds: byRound(answered).map(({ round, turns }) => ({
      round,
      turns: turns.map(({ seatId, holder, speech = MISSING, endedAt = state.openedAt }) => ({
        speaker: seatName(state, seatId),
        content: speech,
        timestamp: endedAt,
        ...(holder.kind === 'offline' && { offline: true }),
      })),
    })),
    rounds_completed: state.roundsCompleted,
    termination_reason: state.termination ?? null,
    conclusion: conclusion ? `${conclusion.recommendation}\n\n${conclusion.reasoning}` : null,
    recommendation: conclusion?.recommendation ?? null,
    conclusion_source: conclusion?.source ?? null,
    dissent: dissent.map(({ name, stance, words }) => ({ speaker: name, stance, content: words })),
    empty_chairs: emptyChairs.map(({ name }) => name),
    offline_seats: offlineSeats(state).map(({ id }) => seatName(state, id)),
    gaps,
  };
}
