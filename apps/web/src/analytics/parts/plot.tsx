import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { isFew, percent } from '../figures';

export const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: 'var(--soft)', fontSize: 11 },
} as const;

export const SHARE_AXIS = {
  ...AXIS,
  type: 'number' as const,
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormatter: percent,
};

/** A picture for the eye and the pointer. A table beside it serves the keyboard and screen readers. */
export function Plot({ className, children }: { className: string; children: ReactNode }) {
  return (
    <div aria-hidden className={`min-w-0 **:outline-none ${className}`}>
      {children}
    </div>
  );
}

interface PointProps {
  cx?: number;
  cy?: number;
  radius: number;
  colour: string;
  n: number;
  title: string;
  href?: string;
}

/** It is hollow where it rests on too few sessions. */
export function Point({ cx, cy, radius, colour, n, title, href }: PointProps) {
  const router = useRouter();
  if (n === 0) return null;
  return (
    <g className={href && 'group cursor-pointer'} onClick={() => href && router.push(href)}>
      <title>{title}</title>
      <circle
        cx={cx}
        cy={cy}
        r={radius + 5}
        fill={colour}
        className="opacity-0 group-hover:opacity-20"
      />
      <circle
        cx={cx}
        cy={cy}
        r={radius}
        stroke={colour}
        strokeWidth={1.5}
        fill={isFew(n) ? 'var(--surface)' : colour}
      />
    </g>
  );
}
