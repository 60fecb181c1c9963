import { DAY_MS } from '@council/engine';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The wait after each failed attempt, in seconds: about three days in all. */
const WAITS = [5, MINUTE, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 12, 24, 24].map((n) => n * HOUR)];

/** So that deliveries which failed together do not all come back together. */
const JITTER = 0.1;

/** How long to wait after this many attempts, or nothing if that was the last. */
export function waitAfter(attempts: number, retryAfterMs = 0): number | undefined {
  const seconds = WAITS[attempts - 1];
  if (seconds === undefined) return undefined;
  return Math.max(seconds * 1000 * (1 + Math.random() * JITTER), Math.min(retryAfterMs, DAY_MS));
}

/** The header gives either seconds or a date. */
export function readRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}
