import type { Session } from './types/session';

/** One thing wrong with an input. */
export interface Problem {
  /** Such as `seats[1].name`. */
  field: string;
  message: string;
}

export class CouncilError extends Error {
  override readonly name = 'CouncilError';
  /** With `bad-input`, each field at fault. */
  readonly problems: readonly Problem[];
  /** With `stopped` and `not-saved`, the session as far as it got. */
  readonly session?: Session;

  constructor(
    /** Stable, unlike the message. */
    readonly id: 'bad-input' | 'stopped' | 'not-saved' | 'damaged-log',
    message: string,
    details: { problems?: readonly Problem[]; session?: Session; cause?: unknown } = {},
  ) {
    const { problems = [], session, ...options } = details;
    super(message, options);
    this.problems = problems;
    this.session = session;
  }
}
