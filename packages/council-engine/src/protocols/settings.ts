import { z } from 'zod';
import { clip } from '../input/text';

const MAX_TIMEOUT_SECONDS = 3_600;
const seconds = { error: `must be a number of seconds above 0 and at most ${MAX_TIMEOUT_SECONDS}` };

export const turnTimeoutSeconds = z
  .number(seconds)
  .positive(seconds)
  .max(MAX_TIMEOUT_SECONDS, seconds)
  .default(120);

/** What the floor is told by a protocol that goes in stages, and so has no rounds. */
export const NO_ROUNDS = {
  maxRounds: 0,
  turnStrategy: 'round-robin',
  includeHistory: true,
} as const;

/** "Red team" and "red_team" are both `red-team`. */
export const asId = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** One of `ids`, however it is capitalised or spaced. Anything else is named in the error. */
export function idAmong<const Id extends string>(ids: readonly Id[]) {
  const expected = `must be one of ${ids.join(', ')}`;
  return z
    .string({ error: expected })
    .meta({ examples: [...ids] })
    .transform((typed, context) => {
      const id = ids.find((known) => known === asId(typed));
      if (!id) context.addIssue(`${expected}, not “${clip(typed, 40)}”`);
      return id ?? z.NEVER;
    });
}
