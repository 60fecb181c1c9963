import type { Failure, FailureCause } from '@council/engine';

/** A failure on its way up through an SDK. Its detail may still hold the key. */
export class CallError extends Error {
  readonly failure: Failure;

  constructor(cause: FailureCause, detail?: string) {
    // The detail stays out of the message: an SDK replaces any error that mentions a timeout.
    super(cause);
    this.failure = { cause, detail };
  }
}
