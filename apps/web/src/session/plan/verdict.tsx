import { verdictOn, type PlanVote, type SessionState } from '@council/engine/view';
import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';
import { SeatLabel } from '../seat-label';

const TONES: Record<ReturnType<typeof verdictOn>, Tone> = {
  Chosen: 'good',
  Led: 'accent',
  Agrees: 'neutral',
  Dissents: 'warn',
  Outlier: 'warn',
  'Not counted': 'neutral',
};

export interface VoteProps {
  state: SessionState;
  vote: PlanVote;
}

export function Verdict({ state, vote, seatId }: VoteProps & { seatId: string }) {
  const verdict = verdictOn(state, vote, seatId);
  return <Badge tone={TONES[verdict]}>{verdict}</Badge>;
}

/** Where each entry stands, for the board. */
export function Verdicts({ state, vote }: VoteProps) {
  return (
    <ul aria-label="Entries" className="divide-y rounded-lg border bg-surface not-last:mb-3">
      {vote.entries.map(({ seatId }) => (
        <li key={seatId} className="flex items-center justify-between gap-2 px-3 py-2">
          <SeatLabel state={state} seatId={seatId} />
          <Verdict state={state} vote={vote} seatId={seatId} />
        </li>
      ))}
    </ul>
  );
}
