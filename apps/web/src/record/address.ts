import type { SessionState } from '@council/engine/view';
import { useState, useSyncExternalStore } from 'react';
import { isSaidAnchor } from '@/session/anchors';

function onHashChange(notify: () => void) {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** What the address points at, after its #. */
export const useTarget = (): string | undefined =>
  useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1) || undefined,
    () => undefined,
  );

/** The reader's choice of depth, except that a link to a turn needs the transcript. */
export function useRecordDepth({ detail }: SessionState) {
  const [chosen, setChosen] = useState(detail ?? 'all');
  const isAtTurn = isSaidAnchor(useTarget());
  function choose(depth: typeof chosen) {
    history.replaceState(null, '', location.pathname + location.search);
    dispatchEvent(new HashChangeEvent('hashchange'));
    setChosen(depth);
  }
  return [isAtTurn ? 'all' : chosen, choose] as const;
}
