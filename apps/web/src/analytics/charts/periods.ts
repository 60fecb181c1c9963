import type { Outputs } from '@/api/trpc';
import { formatDay } from '@/ui/dates';

type Unit = Outputs['analytics']['agreement']['unit'];

export function shortPeriod(unit: Unit, start: number): string {
  const date = new Date(start);
  if (unit === 'quarter') return `Q${date.getUTCMonth() / 3 + 1} ${date.getUTCFullYear()}`;
  const rest = unit === 'month' ? ({ year: 'numeric' } as const) : ({ day: 'numeric' } as const);
  return date.toLocaleDateString(undefined, { month: 'short', timeZone: 'UTC', ...rest });
}

export function describePeriod(unit: Unit, { from }: { from: string }): string {
  if (unit === 'day') return formatDay(from);
  return unit === 'week' ? `Week of ${formatDay(from)}` : shortPeriod(unit, Date.parse(from));
}

/** Both sides share one axis, on which a period with no session leaves its gap. */
export function ticksOf(periods: readonly { from: string }[]) {
  const ticks = [...new Set(periods.map(({ from }) => Date.parse(from)))].sort((a, b) => a - b);
  return { ticks, domain: [Math.min(...ticks), Math.max(...ticks)] };
}
