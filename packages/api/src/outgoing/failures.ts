import { z } from 'zod';

/** Why an attempt failed. Only the id is stored, since what a receiver says may quote the message. */
export const Failure = z.enum([
  'rejected',
  'redirected',
  'gone',
  'timed-out',
  'blocked-address',
  'unknown-host',
  'tls',
  'no-connection',
  'unreadable-target',
  'damaged-log',
  'server-error',
]);
export type Failure = z.infer<typeof Failure>;

export const FAILURES: Record<Failure, string> = {
  rejected: 'The receiver did not accept it.',
  redirected: 'The receiver redirects, which is never followed. Add its final URL instead.',
  gone: 'The receiver says that it is gone, so the webhook was paused.',
  'timed-out': 'The receiver did not answer in time.',
  'blocked-address':
    'The address is private or local. To allow it, the operator adds it to COUNCIL_ALLOWED_ENDPOINTS.',
  'unknown-host': 'The host’s name could not be looked up.',
  tls: 'No secure connection could be made. Check the receiver’s certificate.',
  'no-connection': 'The connection was refused or dropped.',
  'unreadable-target': 'The stored URL was altered. Remove the webhook and add it again.',
  'damaged-log': 'The session’s log is damaged, so nothing was sent.',
  'server-error': 'Council had an error, so nothing was sent.',
};

/** How one attempt ended. With no cause, it was delivered. */
export interface Outcome {
  cause?: Failure;
  httpStatus?: number;
  /** How long the receiver asked to be left alone. */
  retryAfterMs?: number;
}
