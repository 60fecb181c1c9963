import { clsx } from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface ToSessionsProps {
  href?: string;
  className?: string;
  children: ReactNode;
}

/** A figure, as a link to the sessions behind it if there are any. */
export function ToSessions({ href, className, children }: ToSessionsProps) {
  if (!href) return <span className={clsx(className, 'text-soft')}>{children}</span>;
  return (
    <Link href={href} prefetch={false} className={clsx(className, 'rounded hover:bg-wash')}>
      {children}
    </Link>
  );
}
