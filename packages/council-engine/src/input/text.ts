import { z } from 'zod';

/** Postgres stores neither NUL nor a lone surrogate, so both go before anything is hashed. */
export const storable = (raw: string): string => raw.toWellFormed().replaceAll('\0', '');

export function cleanText(raw: string): string {
  return storable(raw).replace(/\r\n?/g, '\n').trim();
}

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** Text that may be empty. */
export function optionalText(limit: number) {
  return z
    .string({ error: ({ input }) => (input === undefined ? 'is required' : 'must be text') })
    .overwrite(cleanText)
    .refine((value) => value.length <= limit, {
      error: ({ input }) =>
        `has ${formatCount(String(input).length)} characters; the limit is ${formatCount(limit)}`,
    });
}

export function text(limit: number) {
  return optionalText(limit).refine((value) => value !== '', { error: 'is required' });
}

/** A name or a label: text on one line. */
export function line(limit: number) {
  return text(limit).overwrite((value) => value.replace(/\s+/g, ' '));
}

// `localeCompare` would make one for each comparison.
const ANY_CASE = new Intl.Collator('en', { sensitivity: 'accent' });

export function sameText(a: string, b: string): boolean {
  return ANY_CASE.compare(a, b) === 0;
}

/** "1 seat", "3 seats". */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Cuts text to a length, marking the cut and leaving no half of an emoji. */
export function clip(value: string, limit: number): string {
  if (value.length <= limit) return value;
  const kept = value.slice(0, limit - 1).replace(/\p{Surrogate}$/u, '');
  return `${kept.trimEnd()}…`;
}

export const escapeForPattern = (literal: string): string =>
  literal.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
