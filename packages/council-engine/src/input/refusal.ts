import type { z } from 'zod';
import { describeProblems, problemsOf, type Problem } from './problems';

/** Stable, so that programs can tell refusals apart without reading the message. */
export type RefusalId =
  | 'bad-input'
  | 'not-found'
  | 'not-allowed'
  | 'wrong-phase'
  | 'out-of-turn'
  | 'turn-over'
  | 'seat-taken'
  | 'too-few-seats'
  | 'limit-reached'
  | 'vote-closed'
  | 'motion-changed'
  | 'command-id-used';

/** A command that was understood and turned down. Nothing was stored. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly id: RefusalId,
    message: string,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }

  static badInput(...problems: Problem[]): Refusal {
    return new Refusal('bad-input', describeProblems(problems), problems);
  }
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw Refusal.badInput(...problemsOf(parsed.error));
  return parsed.data;
}
