import type { ReactNode } from 'react';

/** Folded on a screen, where it would bury what follows, and whole on paper. */
export function Folded({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="rounded-lg border px-4 py-3 print:border-0 print:p-0 print:pt-3 print:details-content:[content-visibility:visible]">
      <summary className="break-after-avoid font-semibold print:list-none">{title}</summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}
