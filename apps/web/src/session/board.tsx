import { boardOf, planVotes, type SessionState } from '@council/engine/view';
import type { ReactNode } from 'react';
import { Pane } from '@/ui/section';
import { Backers } from './backers';
import { Verdicts } from './plan/verdict';
import { RuleStanding } from './rules/standing';
import { SeatMark } from './seat-mark';

/** `children` is what the room offers to do about the rule seats' stances. */
export function Board({ state, children }: { state: SessionState; children?: ReactNode }) {
  const board = boardOf(state);
  const vote = planVotes(state).findLast(({ entries }) => entries.length > 0);
  const none =
    state.protocol === 'plan'
      ? `No plan ${state.conclusion ? 'was entered' : 'has been revealed yet'}.`
      : 'No options yet. Any seat can propose one in its turn.';
  // Until the reveal nobody backs anything, and "no backers" would read as a result.
  const isSealed = state.phase === 'lobby' && state.meeting.openings;
  const unbacked = isSealed ? 'Sealed until the start' : 'No backers';
  return (
    <Pane title="Where we stand">
      <RuleStanding state={state}>{children}</RuleStanding>
      {vote && <Verdicts state={state} vote={vote} />}
      {board.length === 0 ? (
        !vote && !state.rules?.decides && <p className="text-soft">{none}</p>
      ) : (
        <>
          <ul className="divide-y rounded-lg border bg-surface">
            {board.map(({ option, backers }) => (
              <li key={option.id} aria-label={option.label} className="space-y-1.5 px-3 py-2.5">
                <p dir="auto" className="font-medium">
                  {option.label}
                </p>
                {backers.length === 0 && <p className="text-xs text-soft">{unbacked}</p>}
                <Backers state={state} backers={backers} />
              </li>
            ))}
          </ul>
          <p aria-hidden className="mt-2 flex items-center gap-1.5 text-xs text-soft">
            <SeatMark kind="person" /> <span className="mr-2">People</span>{' '}
            <SeatMark kind="model" /> AI
          </p>
        </>
      )}
    </Pane>
  );
}
