import { z } from 'zod';

/** One thing wrong with an input, and where. */
export interface Problem {
  field: string;
  message: string;
}

export function problemsOf(error: z.ZodError): Problem[] {
  return error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          field: z.core.toDotPath([...issue.path, key]),
          message: 'is not a known field',
        }))
      : [{ field: z.core.toDotPath(issue.path), message: issue.message }],
  );
}

export function describeProblems(problems: readonly Problem[]): string {
  return problems
    .map(({ field, message }) => (field ? `${field}: ${message}` : message))
    .join('\n');
}
