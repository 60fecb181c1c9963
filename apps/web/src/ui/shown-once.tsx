import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface ShownOnceProps {
  lead: string;
  className?: string;
  children: ReactNode;
}

/** Sets off a secret that was just made, of which the server keeps only a hash. */
export function ShownOnce({ lead, className, children }: ShownOnceProps) {
  return (
    <div className={clsx('space-y-2 rounded-md bg-accent-wash p-3', className)}>
      <output className="block">{lead} It is not shown again.</output>
      {children}
    </div>
  );
}
