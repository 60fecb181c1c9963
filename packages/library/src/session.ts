import {
  Detail,
  emptyChairs,
  entriesOf,
  fullText,
  stageOf,
  toTranscript,
  type SessionState,
  type Transcript,
  type Turn,
} from '@council/engine';
import { z } from 'zod';
import { Format, render, type Recorded } from './holding';
import { problemsWith, refuseAny } from './input';
import type { Session, Speech } from './types/session';

const Export = z.object({ format: Format, detail: Detail.optional() });

export function sessionOf({ state, log }: Recorded): Session {
  const { conclusion } = state;
  const transcript = toTranscript(state);
  return {
    id: state.id,
    question: state.question,
    transcript: speechesIn(transcript),
    conclusion: conclusion
      ? {
          recommendation: conclusion.recommendation,
          reasoning: fullText(state, { ...conclusion, speech: conclusion.reasoning }),
          source: conclusion.source,
        }
      : null,
    roundsCompleted: transcript.rounds_completed,
    terminationReason: state.termination ?? 'ClosedEarly',
    aborted: state.ending?.kind === 'closed-early',
    dissent: transcript.dissent,
    emptyChairs: emptyChairs(state).map(({ name, cause }) => ({ name, cause })),
    gaps: transcript.gaps,
    export(format, detail) {
      refuseAny(problemsWith(Export, { format, detail }));
      return render({ state, log }, format, detail);
    },
  };
}

export const speechesIn = ({ rounds }: Transcript): Speech[] =>
  rounds.flatMap(({ turns, ...round }) => turns.map((turn) => ({ ...turn, ...round })));

export function speechOf(state: SessionState, turn: Turn): Speech {
  const phase = stageOf(state, turn)?.title;
  return { ...entriesOf(state).ofTurn(turn), round: turn.round ?? 0, ...(phase && { phase }) };
}
