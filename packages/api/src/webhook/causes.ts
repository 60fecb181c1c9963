import { z } from 'zod';

/** Why a call is rejected: its error's id, and what the ledger records of it. */
export const Cause = z.enum([
  'wrong-method',
  'no-token',
  'wrong-token',
  'rate-limited',
  'too-large',
  'unsupported-type',
  'unreadable-body',
  'bad-input',
  'unknown-council',
  'needs-people',
  'key-reused',
  'server-error',
]);
export type Cause = z.infer<typeof Cause>;

export const CAUSES: Record<Cause, { status: number; words: string }> = {
  'wrong-method': { status: 405, words: 'not a POST' },
  'no-token': { status: 401, words: 'no token' },
  'wrong-token': { status: 401, words: 'a wrong or revoked token' },
  'rate-limited': { status: 429, words: 'over the rate limit' },
  'too-large': { status: 413, words: 'over the size limit' },
  'unsupported-type': { status: 415, words: 'neither JSON nor plain text' },
  'unreadable-body': { status: 400, words: 'an unreadable body' },
  'bad-input': { status: 400, words: 'a missing or wrong field' },
  'unknown-council': { status: 422, words: 'no such council' },
  'needs-people': { status: 422, words: 'a council that needs people' },
  'key-reused': { status: 409, words: 'another call’s idempotency key' },
  'server-error': { status: 500, words: 'an error on the server' },
};
