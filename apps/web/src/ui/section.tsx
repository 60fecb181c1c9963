import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, lead, aside, className, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={className}>
      <div
        className={clsx(
          'mb-3 flex break-after-avoid justify-between gap-3',
          lead ? 'items-start' : 'items-center',
        )}
      >
        <div className="min-w-0">
          <h2 id={id} className="text-[15px] font-semibold">
            {title}
          </h2>
          {lead && <p className="mt-0.5 text-soft">{lead}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, ...props }: SectionProps) {
  return (
    <Section className={clsx('rounded-lg border bg-surface p-4 sm:p-5', className)} {...props} />
  );
}

/** A section of a side column. */
export function Pane({ title, children }: Pick<SectionProps, 'title' | 'children'>) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h2 id={id} className="mb-2.5 text-xs font-medium text-soft">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function PageTitle({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div className="mb-6 flex min-h-9 items-center justify-between gap-4">
      <h1 className="text-xl font-semibold tracking-tight">{children}</h1>
      {action}
    </div>
  );
}
