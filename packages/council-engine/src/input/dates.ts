import type { Problem } from './problems';

/** A date has passed only once it has passed in the last time zone, whichever the writer's is. */
const LAST_ZONE_MS = 12 * 60 * 60 * 1000;

export function ifPast(field: string, date: string | undefined, now: Date): Problem[] {
  const today = new Date(now.getTime() - LAST_ZONE_MS).toISOString().slice(0, 10);
  return date !== undefined && date < today ? [{ field, message: 'is in the past' }] : [];
}
