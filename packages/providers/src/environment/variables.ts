import { z } from 'zod';
import { ProviderConfigError } from '../connection';

/** An empty one counts as unset. */
export const variable = <T>(schema: z.ZodType<T, string>) =>
  z
    .string()
    .optional()
    .transform((value) => value?.trim() || undefined)
    .pipe(schema.optional());

export type Env = Record<string, string | undefined>;

export function readVariables<T>(variables: z.ZodType<T>, env: Env): T {
  const { data, error } = variables.safeParse(env);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
  throw new ProviderConfigError(problems.join(' '));
}
