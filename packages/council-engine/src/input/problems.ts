import { z } from 'zod';
import { LIMITS } from './limits';

/** One thing wrong with an input, and where. */
export interface Problem {
  field: string;
  message: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};

/** Words that read on from a field's name, for the checks that bring none of their own. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is required';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}`;
    case 'too_small':
      return bound(issue.origin, 'at least', issue.minimum);
    case 'too_big':
      return bound(issue.origin, 'at most', issue.maximum);
    default:
      return undefined;
  }
};

function bound(origin: string, side: string, limit: number | bigint): string | undefined {
  if (origin === 'array') return `must list ${side} ${limit}`;
  return origin === 'number' || origin === 'int' ? `must be ${side} ${limit}` : undefined;
}

/** For the slips of a file written by hand. An issue has its input only under `reportInput`. */
function remedy(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'invalid_type') return '';
  const { input, expected } = issue;
  if (input === null) return ', but has no value';
  const isBare = typeof input === 'number' || typeof input === 'boolean';
  if (expected === 'string' && isBare) return '; put it in quotes';
  const isQuotedNumber = typeof input === 'string' && /^[\d.]+$/.test(input);
  if (expected === 'number' && isQuotedNumber) return ', with no quotes';
  return '';
}

export const UNKNOWN_FIELD = 'is not a known field';

export function problemsOf(error: z.ZodError): Problem[] {
  const problems = error.issues.slice(0, LIMITS.problems).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          field: z.core.toDotPath([...issue.path, key]),
          message: UNKNOWN_FIELD,
        }))
      : [{ field: z.core.toDotPath(issue.path), message: issue.message + remedy(issue) }],
  );
  return problems.slice(0, LIMITS.problems);
}

export function describeProblems(problems: readonly Problem[]): string {
  return problems
    .map(({ field, message }) => (field ? `${field}: ${message}` : message))
    .join('\n');
}

/** The other way round: problems as the issues of a schema. */
export function report(problems: readonly Problem[], context: z.RefinementCtx): void {
  for (const { field, message } of problems.slice(0, LIMITS.problems)) {
    const path = (field.match(/[^.[\]]+/g) ?? []).map((key) =>
      /^\d+$/.test(key) ? Number(key) : key,
    );
    context.addIssue({ code: 'custom', path, message });
  }
}
