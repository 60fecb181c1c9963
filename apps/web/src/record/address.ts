import type { SessionState } from '@council/engine/view';
import { useState, useSyncExternalStore } from 'react';
import { isSaidAnchor } from '@/session/anchors';

/** To the room until the session ends, and then to its record. */
export const sessionHref = (id: string, status: string) =>
  status === 'open' ? `/s/${id}` : `/s/${id}/record`;

const BRIEF = 'brief-';
/** The typed text is 0, and the attachments follow. */
export const briefAnchor = (number: number) => `${BRIEF}${number}`;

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

/** The reader's choice of depth, except that a link to a turn or to the brief needs everything. */
export function useRecordDepth({ detail }: SessionState) {
  const [chosen, setChosen] = useState(detail ?? 'all');
  const target = useTarget();
  const needsAll = isSaidAnchor(target) || target?.startsWith(BRIEF);
  function choose(depth: typeof chosen) {
    history.replaceState(null, '', location.pathname + location.search);
    dispatchEvent(new HashChangeEvent('hashchange'));
    setChosen(depth);
  }
  return [needsAll ? 'all' : chosen, choose] as const;
}
