import { pointsMade, turnsIn } from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { holderNote } from '../holder-note';
import { Answers, type StageProps } from './answers';
import { UnsupportedClaims } from './flags';
import { EarlierTries } from './progress';

/** A model's own words are left out: they may name a flag that was dropped, or call the rest verified. */
export function Check({ state, stage }: StageProps) {
  const [turn] = turnsIn(state, stage);
  if (turn?.status !== 'answered') {
    return (
      <>
        <Answers state={state} stage={stage} />
        {stage.closedAt && (
          <UnsupportedClaims state={state} grounding={{ checked: false, flags: [] }} />
        )}
      </>
    );
  }
  const { seatId, holder, speech } = turn;
  const flags = pointsMade([turn], 'flags').map(({ id, point }) => ({ ...point, id }));
  return (
    <div className="space-y-1.5">
      <UnsupportedClaims state={state} grounding={{ checked: true, flags }} />
      <div className="space-y-1.5 ps-5.5">
        {holder.kind === 'person' && speech && <Markdown>{speech}</Markdown>}
        <p className="text-xs text-soft">
          Compared with the context by {holderNote(state, seatId, holder)}. Nothing is checked for
          truth.
        </p>
        <EarlierTries state={state} turn={turn} />
      </div>
    </div>
  );
}
