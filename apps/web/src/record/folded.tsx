import type { ReactNode } from 'react';
import { useAnchor } from '@/session/anchors';
import { Summary } from '@/ui/summary';

interface FoldedProps {
  title: string;
  /** A link to it unfolds it. */
  id?: string;
  children: ReactNode;
}

/** Folded on a screen, where it would bury what follows, and whole on paper. */
export function Folded({ title, id, children }: FoldedProps) {
  const { isTarget, anchor } = useAnchor(id);
  return (
    <details
      {...anchor}
      open={isTarget}
      className="rounded-lg border px-4 py-3 print:border-0 print:p-0 print:pt-3 print:details-content:[content-visibility:visible]"
    >
      <Summary className="break-after-avoid font-semibold">{title}</Summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}
