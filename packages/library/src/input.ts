import { describeProblems, plainWords, problemsOf, Refusal, type Problem } from '@council/engine';
import { ProviderConfigError } from '@council/providers';
import { z } from 'zod';
import { CouncilError } from './error';

export const callback = <T>() =>
  z.custom<T>((value) => typeof value === 'function', { error: 'must be a function' });

/** Only checks, so that a program's own objects are used as they are, with their `this`. */
export function problemsWith(schema: z.ZodType, input: unknown, at?: string): Problem[] {
  const { error } = schema.safeParse(input, { error: plainWords });
  return (error ? problemsOf(error) : []).map(({ field, message }) => ({
    field: [at, field].filter(Boolean).join('.'),
    message,
  }));
}

export function refuseAny(problems: readonly Problem[]): void {
  if (problems.length > 0) {
    throw new CouncilError('bad-input', describeProblems(problems), { problems });
  }
}

/** The problems in what the engine or the providers refused. Anything else is thrown on. */
export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof ProviderConfigError) return [{ field: 'env', message: error.message }];
  if (error instanceof Refusal && error.id === 'bad-input') return error.problems;
  throw error;
}
