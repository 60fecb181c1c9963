import { IconChevronRight } from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** The line that opens a `<details>`, with a chevron in place of the browser's own marker. */
export function Summary({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <summary className={clsx('flex items-center gap-1.5 rounded', className)}>
      <IconChevronRight
        aria-hidden
        className="text-soft print:hidden [[open]>summary>&]:rotate-90"
      />
      {children}
    </summary>
  );
}
