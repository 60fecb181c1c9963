import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

/** Why the room stands still, beside what would get it going. */
export function ActionNotice({ action, children }: { action: ReactNode; children: ReactNode }) {
  return (
    <Notice tone="warn">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-2">
        <output className="grow basis-56">{children}</output>
        <div className="-my-1 flex gap-1.5 empty:hidden">{action}</div>
      </div>
    </Notice>
  );
}
