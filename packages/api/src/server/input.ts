import { plainWords, problemsOf, Refusal, requireWithinShape } from '@council/engine';
import type { z } from 'zod';

/** Holds the longest brief in any script, with twenty charters beside it. */
export const MAX_REQUEST_BYTES = 2_000_000;
export const TOO_LARGE = `The request is larger than the limit of ${MAX_REQUEST_BYTES / 1e6} MB.`;

/** Parses what a client sent. A failure to parse anything else is the server's own fault. */
export function readInput<T>(schema: z.ZodType<T>, input: unknown): T {
  requireWithinShape(input);
  const parsed = schema.safeParse(input ?? {}, { error: plainWords });
  if (!parsed.success) throw Refusal.badInput(...problemsOf(parsed.error));
  return parsed.data;
}

/** The arguments of a string's `max`, for values that are not prose and so are not cleaned. */
export const atMost = (characters: number) =>
  [characters, { error: `must have at most ${characters} characters` }] as const;
