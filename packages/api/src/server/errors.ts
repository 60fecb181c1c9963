import type { FileRefusalId } from '@council/documents';
import { DamagedLog, Refusal, type Problem, type RefusalId } from '@council/engine';
import type { Logger } from 'pino';
import type { Cause } from '../webhook/causes';

export type ErrorId =
  | RefusalId
  | FileRefusalId
  | Cause
  | 'signed-out'
  | 'wrong-password'
  | 'wrong-origin'
  | 'rate-limited'
  | 'token-expired'
  | 'missing-scope'
  | 'unknown-route'
  | 'link-expired'
  | 'council-changed'
  | 'rules-changed'
  | 'holds-own-work'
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

export class RateLimited extends Denial {
  constructor(
    message: string,
    readonly waitSeconds: number,
  ) {
    super('rate-limited', message);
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
  if (error instanceof Refusal) {
    return { id: error.id, message: error.message, problems: error.problems };
  }
  if (error instanceof Denial) return { id: error.id, message: error.message, problems: [] };

  logger.error({ err: error }, 'A request failed');
  return error instanceof DamagedLog
    ? { id: 'damaged-log', message: error.message, problems: [] }
    : { id: 'server-error', message: 'The server had an error. Try again.', problems: [] };
}
