export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The file cannot be used. The message reads on from its name. */
export class BadFile extends Error {
  override readonly name = 'BadFile';
}

/** An environment variable cannot be used. The message names it. */
export class BadSetting extends Error {
  override readonly name = 'BadSetting';
}

export { messageOf } from '@council/library/holding';
