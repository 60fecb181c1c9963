import type { Problem } from './problems';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** In UTC. */
export const dayOf = (iso: string): string => iso.slice(0, 10);

/** A date has passed only once it has passed in the last time zone, whichever the writer's is. */
const LAST_ZONE_MS = 12 * 60 * 60 * 1000;

export function ifPast(field: string, date: string | undefined, now: Date): Problem[] {
  const today = dayOf(new Date(now.getTime() - LAST_ZONE_MS).toISOString());
  return date !== undefined && date < today ? [{ field, message: 'is in the past' }] : [];
}
