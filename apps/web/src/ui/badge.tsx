import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { TONES, type Tone } from './tone';

export function Badge({
  tone = 'neutral',
  className,
  ...props
}: { tone?: Tone } & ComponentProps<'span'>) {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded px-1.5 py-0.5 text-xs font-medium [print-color-adjust:exact] [&>svg]:size-3.5',
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
