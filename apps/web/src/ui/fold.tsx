import { IconChevronRight } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';

interface FoldProps {
  title: string;
  /** What the fields inside are set to. */
  summary: string;
  small?: boolean;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Fields that are out of the way until they are wanted, or until one of them is refused. */
export function Fold({ title, summary, small, startsOpen, children }: FoldProps) {
  const details = useRef<HTMLDetailsElement>(null);
  const [open] = useState(startsOpen);
  useEffect(() => {
    if (details.current?.querySelector('[aria-invalid=true]')) details.current.open = true;
  });
  return (
    <details ref={details} open={open} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className={clsx('flex gap-2 rounded', small ? 'py-1 text-xs' : 'py-3')}>
        <IconChevronRight className={clsx('text-soft', !small && 'mt-0.5')} aria-hidden />
        <span
          className={clsx('shrink-0 font-medium', !small && 'max-w-[45%] min-w-16 sm:min-w-20')}
        >
          {title}
        </span>
        <span className="line-clamp-2 min-w-0 text-soft">{summary}</span>
      </summary>
      <div className={small ? 'pt-1 pl-6' : 'pt-1 pb-5 sm:pl-6'}>{children}</div>
    </details>
  );
}
