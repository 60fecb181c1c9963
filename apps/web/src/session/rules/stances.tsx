import { DIRECTIONS, STANCES, type Direction, type Stance } from '@council/engine/view';
import {
  IconAlertTriangle,
  IconCheck,
  IconHandStop,
  IconHelpCircle,
  IconScale,
  IconX,
} from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { TONES } from '@/ui/tone';

const STANCE_LOOKS = {
  // Filled, so that it is not taken for a no.
  blocker: { Icon: IconHandStop, tone: 'bad', className: 'bg-bad! text-surface!' },
  no: { Icon: IconX, tone: 'bad', className: '' },
  conditional: { Icon: IconAlertTriangle, tone: 'warn', className: '' },
  yes: { Icon: IconCheck, tone: 'good', className: '' },
} as const;

export const describeFormer = (stance: Stance | null): string =>
  stance ? `was ${STANCES[stance]}` : 'had no stance';

export function StanceBadge({ stance, className }: { stance: Stance | null; className?: string }) {
  const look = stance && STANCE_LOOKS[stance];
  return (
    <Badge tone={look?.tone} className={clsx('shrink-0', look?.className, className)}>
      {look && <look.Icon aria-hidden />}
      {stance ? STANCES[stance] : 'No stance'}
    </Badge>
  );
}

const DIRECTION_LOOKS = {
  blocked: { Icon: IconHandStop, tone: 'bad' },
  decline: { Icon: IconX, tone: 'bad' },
  'confirm-first': { Icon: IconHelpCircle, tone: 'warn' },
  'trade-off': { Icon: IconScale, tone: 'warn' },
  conditional: { Icon: IconAlertTriangle, tone: 'warn' },
  'insufficient-facts': { Icon: IconHelpCircle, tone: 'neutral' },
  proceed: { Icon: IconCheck, tone: 'good' },
} as const;

interface DirectionBannerProps {
  direction: Direction;
  /** What it was before a fact moved it. */
  was?: Direction;
  className?: string;
  children?: ReactNode;
}

/** Sized by the text around it. */
export function DirectionBanner({ direction, was, className, children }: DirectionBannerProps) {
  const { Icon, tone } = DIRECTION_LOOKS[direction];
  return (
    <div className={clsx('break-inside-avoid [print-color-adjust:exact]', TONES[tone], className)}>
      <p className="flex flex-wrap items-center gap-x-[0.5em]">
        <Icon aria-hidden className="size-[1.25em]!" />
        <strong className="text-[1.15em] font-semibold">{DIRECTIONS[direction].name}</strong>{' '}
        {was && <span className="ms-auto text-[0.85em]">was {DIRECTIONS[was].name}</span>}
      </p>
      {children && (
        <p dir="auto" className="mt-1 leading-relaxed font-medium whitespace-pre-line text-ink">
          {children}
        </p>
      )}
    </div>
  );
}
