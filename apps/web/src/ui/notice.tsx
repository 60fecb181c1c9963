import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { TONES, type Tone } from './tone';

const ICONS = {
  neutral: IconInfoCircle,
  accent: IconInfoCircle,
  good: IconCircleCheck,
  warn: IconAlertTriangle,
  bad: IconAlertTriangle,
};

export function Notice({
  tone = 'neutral',
  className,
  children,
  ...props
}: { tone?: Tone } & ComponentProps<'div'>) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : undefined}
      className={clsx('flex gap-2 rounded-md px-3 py-2', TONES[tone], className)}
      {...props}
    >
      <Icon className="mt-0.5" aria-hidden />
      <div className="min-w-0 flex-1 whitespace-pre-line">{children}</div>
    </div>
  );
}
