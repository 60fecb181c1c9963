import {
  formatSimilarity,
  turnOf,
  verdictOn,
  type PlanVote,
  type SessionState,
} from '@council/engine/view';
import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';
import { SeatLabel } from '../seat-label';
import { DraftLink } from './draft-link';

export const VERDICT_TONES: Record<ReturnType<typeof verdictOn>, Tone> = {
  Chosen: 'good',
  Agrees: 'neutral',
  Dissents: 'warn',
  Outlier: 'warn',
  'Not counted': 'neutral',
};

/** Each entry, how like the others it is, and the drafts that it was picked from. */
export function VoteTable({
  state,
  vote,
  label,
}: {
  state: SessionState;
  vote: PlanVote;
  label: string;
}) {
  const figure = 'py-2 pl-3 text-end tabular-nums';
  return (
    <table aria-label={label} className="w-full break-inside-avoid">
      <thead className="text-xs text-soft">
        <tr className="border-b align-bottom *:pb-1.5 *:font-normal">
          <th scope="col" className="text-start">
            Seat and drafts
          </th>
          <th scope="col" className="pl-3 text-end">
            Like its own
          </th>
          <th scope="col" className="pl-3 text-end">
            Like the others
          </th>
          <th scope="col" className="pl-3 text-end">
            Result
          </th>
        </tr>
      </thead>
      <tbody>
        {vote.entries.map(({ seatId, turnId, drafts, consistency, mean }) => {
          const verdict = verdictOn(vote, seatId);
          const written = vote.round > 1 ? [turnId] : drafts;
          return (
            <tr key={seatId} className="border-b align-baseline">
              <th scope="row" className="py-2 text-start font-normal">
                <SeatLabel state={state} seatId={seatId} />
                <ul className="flex flex-wrap gap-x-3 text-xs">
                  {written.map((id) => (
                    <li key={id}>
                      <DraftLink state={state} turn={turnOf(state, id)} />
                      {id === turnId && written.length > 1 && (
                        <span className="text-soft"> (entry)</span>
                      )}
                    </li>
                  ))}
                </ul>
              </th>
              <td className={figure}>{formatSimilarity(drafts.length > 1 ? consistency : null)}</td>
              <td className={figure}>{formatSimilarity(mean)}</td>
              <td className="py-2 pl-3 text-end whitespace-nowrap">
                <Badge tone={VERDICT_TONES[verdict]}>{verdict}</Badge>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
