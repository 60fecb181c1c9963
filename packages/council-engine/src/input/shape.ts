import { z } from 'zod';
import { LIMITS } from './limits';
import type { Problem } from './problems';
import { Refusal } from './refusal';
import { clip, formatCount } from './text';

type Limits = Record<keyof typeof LIMITS.shape, number>;

/**
 * What makes a parsed file or request too much to check, whatever it is for. A schema looks at every
 * item before it counts them, and follows nesting until the stack overflows.
 */
export function shapeProblem(input: unknown, limits: Limits = LIMITS.shape): Problem | undefined {
  const path: (string | number)[] = [];
  let values = 0;
  const past = (limit: keyof Limits, words: (most: string) => string, where = path) => ({
    field: clip(z.core.toDotPath(where), LIMITS.name),
    message: words(formatCount(limits[limit])),
  });

  function visit(value: unknown): Problem | undefined {
    if (++values > limits.values)
      return past('values', (most) => `there are more than ${most} values in all`, []);
    if (typeof value !== 'object' || value === null) return undefined;
    if (path.length >= limits.depth)
      return past('depth', (most) => `is nested more than ${most} deep`);

    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    if ((keys ?? (value as unknown[])).length > limits.items)
      return past('items', (most) => `has more than ${most} items`);
    if (keys?.some((key) => key.length > limits.fieldName))
      return past('fieldName', (most) => `has a field whose name is over ${most} characters`);

    for (const [index, item] of Object.values(value).entries()) {
      path.push(keys?.[index] ?? index);
      const problem = visit(item);
      if (problem) return problem;
      path.pop();
    }
    return undefined;
  }
  return visit(input);
}

export function requireWithinShape(input: unknown): void {
  const problem = shapeProblem(input);
  if (problem) throw Refusal.badInput(problem);
}
