import { TRPCError } from '@trpc/server';
import type { Response } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { FaultError } from '../access/procedures';
import { faultOf, RateLimited, type ErrorId, type Fault } from '../server/errors';

/** Every error that a token's holder can meet. */
export const STATUSES: Partial<Record<ErrorId, number>> = {
  'unreadable-body': 400,
  'bad-input': 400,
  'no-token': 401,
  'wrong-token': 401,
  'token-expired': 401,
  'missing-scope': 403,
  'not-allowed': 403,
  'wrong-origin': 403,
  'not-found': 404,
  'unknown-route': 404,
  'wrong-method': 405,
  'key-reused': 409,
  'wrong-phase': 409,
  'out-of-turn': 409,
  'turn-over': 409,
  'seat-taken': 409,
  'limit-reached': 409,
  'vote-closed': 409,
  'motion-changed': 409,
  'too-large': 413,
  'unsupported-type': 415,
  'unknown-council': 422,
  'rate-limited': 429,
  'damaged-log': 500,
  'server-error': 500,
};

export const ErrorBody = z.object({
  id: z.enum(Object.keys(STATUSES)).describe('Stable. A later release may add others.'),
  message: z.string().describe('For a person to read. Its wording may change.'),
  problems: z.array(z.object({ field: z.string(), message: z.string() })),
});

/** tRPC wraps whatever a route throws. */
const causeOf = (error: unknown) => (error instanceof TRPCError ? error.cause : error);

export const faultIn = (error: unknown, logger: Logger): Fault =>
  error instanceof FaultError ? error.fault : faultOf(causeOf(error), logger);

export function sendError(response: Response, error: unknown, logger: Logger): void {
  const [fault, cause] = [faultIn(error, logger), causeOf(error)];
  const status = STATUSES[fault.id] ?? 409;
  if (cause instanceof RateLimited) response.set('Retry-After', String(cause.waitSeconds));
  if (status === 401) response.set('WWW-Authenticate', 'Bearer');
  response.status(status).json(fault);
}
