import type { z } from 'zod';
import { sameText } from './text';

/** The arguments of a list's `max`. Nothing else is checked in a list that is too long. */
export const atMost = (limit: number, what: string) =>
  [limit, { error: `the limit is ${limit} ${what}`, abort: true }] as const;

export function distinct<T>(nameOf: (item: T) => string, field: string[] = []) {
  return (items: T[], context: z.RefinementCtx) => {
    const names = items.map(nameOf);
    const index = names.findIndex((name, at) => names.slice(0, at).some((n) => sameText(n, name)));
    if (index < 0) return;
    const message = `“${names[index]}” is listed twice`;
    context.addIssue({ code: 'custom', path: [index, ...field], message });
  };
}
