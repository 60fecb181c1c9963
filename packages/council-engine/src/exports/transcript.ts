import { fullText } from '../record/points';
import { recordOf } from '../record/record';
import {
  byRound,
  contributions,
  isInDiscussion,
  isOpening,
  seatName,
  seatsOnRecord,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { ConclusionSource, TerminationReason } from '../session/terms';
import type { Statement } from '../session/turn';
import { offlineSeats } from './speakers';

/** The plain interchange form. Its field names are a public contract. */
export interface Transcript {
  /** The empty chairs in a sentence. It comes first, and only when there are any. */
  notice?: string;
  council_id: string;
  topic: string;
  participants: string[];
  /** These two come only when there are any. */
  openings?: TranscriptTurn[];
  remarks?: TranscriptTurn[];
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
  aloud?: true;
}

export function toTranscript(state: SessionState): Transcript {
  const { conclusion } = state;
  const { emptyChairsLine, emptyChairs, dissent, gaps } = recordOf(state);
  const answered = contributions(state).filter(({ status }) => status === 'answered');
  const entry = (
    { seatId, holder, aloud, speech, sections }: Statement,
    timestamp = state.openedAt,
  ) => ({
    speaker: seatName(state, seatId),
    content: fullText(state, { speech, sections }),
    timestamp,
    ...(holder.kind === 'offline' && { offline: true as const }),
    ...(aloud && { aloud }),
  });
  const openings = answered.filter(isOpening).map((turn) => entry(turn, turn.endedAt));
  const remarks = state.remarks.map((remark) => entry(remark, remark.at));
  return {
    ...(emptyChairsLine && { notice: emptyChairsLine }),
    council_id: state.id,
    topic: state.question,
    participants: seatsOnRecord(state).map(({ id }) => seatName(state, id)),
    ...(openings.length > 0 && { openings }),
    ...(remarks.length > 0 && { remarks }),
    rounds: byRound(answered.filter(isInDiscussion)).map(({ round, turns }) => ({
      round,
      turns: turns.map((turn) => entry(turn, turn.endedAt)),
    })),
    rounds_completed: state.roundsCompleted,
    termination_reason: state.termination ?? null,
    conclusion: conclusion
      ? `${conclusion.recommendation}\n\n${fullText(state, { ...conclusion, speech: conclusion.reasoning })}`
      : null,
    recommendation: conclusion?.recommendation ?? null,
    conclusion_source: conclusion?.source ?? null,
    dissent: dissent.map(({ name, stance, words }) => ({ speaker: name, stance, content: words })),
    empty_chairs: emptyChairs.map(({ name }) => name),
    offline_seats: offlineSeats(state).map(({ id }) => seatName(state, id)),
    gaps,
  };
}
