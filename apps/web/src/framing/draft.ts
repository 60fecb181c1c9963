import { useMemo } from 'react';
import { useWorkspace } from '@/workspace/use-workspace';
import { Draft } from './form-values';

/** The framing page as it was left in this tab. */
export function useDraft() {
  const { me, workspaceId } = useWorkspace();
  const key = `council:${workspaceId}:${me.id}:framing`;
  return useMemo(
    () => ({
      read: (): Draft =>
        Draft.safeParse(JSON.parse(sessionStorage.getItem(key) ?? '{}')).data ?? {},
      keep(draft: Draft): void {
        try {
          sessionStorage.setItem(key, JSON.stringify(draft));
        } catch {
          // Only a brief far past its limit fills the store, and the draft before it stands.
        }
      },
      discard: () => sessionStorage.removeItem(key),
    }),
    [key],
  );
}
