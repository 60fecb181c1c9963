import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

/** A named part of the page that scrolls by itself, by keyboard too. */
export function Scroller({
  label,
  className,
  ...props
}: { label: string } & ComponentProps<'section'>) {
  return (
    <section
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may hold nothing to focus
      tabIndex={0}
      className={clsx('relative overflow-y-auto -outline-offset-2', className)}
      {...props}
    />
  );
}
