import {
  describeCost,
  formatCount,
  formatSimilarity,
  planVotes,
  PROVIDER_NAMES,
  spendByProvider,
  type PlanRecord,
  type SessionState,
} from '@council/engine/view';
import type { ReactNode } from 'react';
import { Markdown } from '@/ui/markdown';
import { SeatLabel } from '../seat-label';
import { DraftLink } from './draft-link';
import { Scores } from './scores';
import { VoteTable } from './vote-table';

export const CHOICE_TITLE = 'How the plan was chosen';

/** A fallback that no model had a part in has no vote, score or spend to show. */
export const hasChoice = (state: SessionState, { vote }: PlanRecord): boolean =>
  vote.entries.length > 0 || spendByProvider(state).length > 0;

export function PlanChoice({ state, record }: { state: SessionState; record: PlanRecord }) {
  const { entry, critique, revision } = record;
  return (
    <div className="space-y-6">
      {planVotes(state).map((vote) => {
        const title =
          vote.round > 1 ? 'The plans compared, after the second round' : 'The plans compared';
        const { mean, threshold, entries } = vote;
        const note =
          mean !== null &&
          `Mean similarity ${formatSimilarity(mean)}; the threshold is ${threshold}`;
        return (
          entries.length > 0 && (
            <Part key={vote.seq} title={title} note={note}>
              <VoteTable state={state} vote={vote} label={title} />
            </Part>
          )
        );
      })}
      {critique && (
        <Part
          title={revision ? 'Scores before the revision' : 'Scores'}
          note={
            revision &&
            entry && (
              <DraftLink state={state} turn={entry}>
                The plan that was scored
              </DraftLink>
            )
          }
        >
          <Scores critique={critique} />
          <div className="mt-3 border-s-2 border-edge ps-3">
            <SeatLabel state={state} seatId={critique.turn.seatId} />
            <Markdown>{critique.turn.speech ?? ''}</Markdown>
          </div>
        </Part>
      )}
      <Spend state={state} />
    </div>
  );
}

function Part({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <div className="break-inside-avoid">
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="font-semibold">{title}</h3>
        <div className="text-xs text-soft">{note}</div>
      </div>
      {children}
    </div>
  );
}

function Spend({ state }: { state: SessionState }) {
  const rows = spendByProvider(state);
  if (rows.length === 0) return null;
  return (
    <Part title="Spend by provider">
      <table aria-label="Spend by provider" className="w-full text-end tabular-nums">
        <thead className="text-xs text-soft">
          <tr className="border-b *:pb-1.5 *:font-normal">
            <th scope="col" className="text-start">
              Provider
            </th>
            {['Calls', 'Tokens', 'Cost'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, spend }) => (
            <tr key={key} className="border-b *:py-1.5 *:not-first:pl-3">
              <th scope="row" className="text-start font-medium">
                {PROVIDER_NAMES[key]}
              </th>
              <td>{spend.calls}</td>
              <td>{formatCount(spend.inputTokens + spend.outputTokens)}</td>
              <td>{describeCost(spend)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Part>
  );
}
