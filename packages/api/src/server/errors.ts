import { DamagedLog, Refusal, problemsOf, type Problem, type RefusalId } from '@council/engine';
import type { Logger } from 'pino';
import { ZodError } from 'zod';

export type ErrorId =
  | RefusalId
  | 'signed-out'
  | 'wrong-password'
  | 'wrong-origin'
  | 'rate-limited'
  | 'link-expired'
  | 'damaged-log'
  | 'server-error';

/** A request that the server turns down for a reason of its own, rather than a session's. */
export class Denial extends Error {
  override readonly name = 'Denial';

  constructor(
    readonly id: ErrorId,
    message: string,
  ) {
    super(message);
  }
}

/** An error as a client gets it, over HTTP or a socket. */
export interface Fault {
  id: ErrorId;
  message: string;
  problems: readonly Problem[];
}

/** Only errors that were written for a reader are passed on. Any other is logged. */
export function faultOf(error: unknown, logger: Logger): Fault {
  const known = error instanceof ZodError ? Refusal.badInput(...problemsOf(error)) : error;
  if (known instanceof Refusal) {
    return { id: known.id, message: known.message, problems: known.problems };
  }
  if (known instanceof Denial) return { id: known.id, message: known.message, problems: [] };

  logger.error({ err: error }, 'A request failed');
  return known instanceof DamagedLog
    ? { id: 'damaged-log', message: known.message, problems: [] }
    : { id: 'server-error', message: 'The server had an error. Try again.', problems: [] };
}
