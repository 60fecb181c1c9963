import { clsx } from 'clsx';
import Link from 'next/link';
import type { ComponentProps, MouseEvent } from 'react';

interface Look {
  /** One `primary` to a screen. */
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
}

function classes({ tone = 'plain', small }: Look, className?: string) {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:opacity-50',
    small ? 'h-7 px-2 text-xs' : 'h-9 px-3',
    tone === 'primary' && 'bg-accent text-on-accent not-disabled:hover:opacity-90',
    tone === 'plain' && 'border border-edge bg-surface not-disabled:hover:bg-wash',
    tone === 'quiet' && 'text-soft not-disabled:hover:bg-wash not-disabled:hover:text-ink',
    tone === 'danger' && 'border border-edge bg-surface text-bad not-disabled:hover:bg-bad-wash',
    className,
  );
}

/** The first click may have put another button, or the next seat's turn, under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Button({ tone, small, className, ...props }: Look & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      onClickCapture={ignoreSecondClick}
      className={classes({ tone, small }, className)}
      {...props}
    />
  );
}

export function ButtonLink({
  tone,
  small,
  className,
  ...props
}: Look & ComponentProps<typeof Link>) {
  return <Link className={classes({ tone, small }, className)} {...props} />;
}
