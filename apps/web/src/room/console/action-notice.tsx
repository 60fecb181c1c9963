import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

/** Why the room stands still, beside what would get it going. */
export function ActionNotice({ action, children }: { action: ReactNode; children: ReactNode }) {
  return (
    <Notice tone="warn">
      <div className="flex items-start justify-between gap-3">
        <output>{children}</output>
        <div className="-my-1 empty:hidden">{action}</div>
      </div>
    </Notice>
  );
}
