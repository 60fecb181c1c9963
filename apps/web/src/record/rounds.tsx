import { roundName, timelineOf, type Entry, type SessionState } from '@council/engine/view';
import { RoundSummary } from '@/session/round-summary';
import { StageSummary } from '@/session/stages/stage-summary';

/** Each round and each stage in brief. */
export function Rounds({ state }: { state: SessionState }) {
  return (
    <ol className="divide-y border-y">
      {timelineOf(state).map((entry) => (
        <Row key={entry.key} state={state} entry={entry} />
      ))}
    </ol>
  );
}

function Row({ state, entry }: { state: SessionState; entry: Entry }) {
  if (entry.kind === 'stage') {
    return (
      <li className="space-y-2 pt-3 pb-1">
        <h3 className="break-after-avoid font-semibold text-soft">{entry.stage.title}</h3>
        <StageSummary state={state} stage={entry.stage} />
      </li>
    );
  }
  if (entry.kind !== 'round') return null;
  return (
    <li className="grid break-inside-avoid gap-x-4 gap-y-2 py-2.5 sm:grid-cols-[14rem_minmax(0,1fr)]">
      <h3 className="font-medium">{roundName(state, entry.round)}</h3>
      <RoundSummary state={state} round={entry.round} />
    </li>
  );
}
