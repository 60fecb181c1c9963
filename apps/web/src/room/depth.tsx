import { isHeldBy, isSpeaking, openTurns, type Detail } from '@council/engine/view';
import { useState } from 'react';
import { DepthSwitcher } from '@/session/depth-switcher';
import { useRoom } from './use-room';

/** How much of the past this reader is shown: all of it, whatever they chose, while they have to write. */
export function useDepth() {
  const { state, person, may } = useRoom();
  const [chosen, choose] = useState(state.detail ?? 'all');
  const isWriting =
    may('conclusion.write') && !openTurns(state).some(({ role }) => role === 'chair');
  const hasTurn = openTurns(state).some((turn) => isSpeaking(turn) && isHeldBy(turn, person.id));
  const depth: Detail = isWriting || hasTurn ? 'all' : chosen;
  return { depth, chosen, choose };
}

export function DepthBar({ depth, chosen, choose }: ReturnType<typeof useDepth>) {
  const { state } = useRoom();
  // A single answer has no phases to sum up.
  if (state.termination === 'OneCall' && state.stages.length === 0) return null;
  return (
    <div className="-mx-4 -mt-4 mb-2 flex items-center justify-end gap-3 bg-surface px-4 py-1.5 sm:-mx-6 sm:px-6 lg:sticky lg:top-0 lg:z-10">
      {depth !== chosen && (
        <p className="text-xs text-soft">Everything is shown while it is your turn.</p>
      )}
      <DepthSwitcher value={chosen} onChange={choose} className="shrink-0" />
    </div>
  );
}
