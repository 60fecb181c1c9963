import { z } from 'zod';
import { formatCount } from './text';

/** Each character of a script that is written without spaces counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

export const countWords = (value: string): number => value.match(WORD)?.length ?? 0;

/** The text as it is, up to the end of its nth word. */
export function firstWords(value: string, count: number): string {
  let seen = 0;
  for (const { index } of value.matchAll(WORD)) {
    if (seen++ === count) return value.slice(0, index).trimEnd();
  }
  return value;
}

export function withinWords(limit: number) {
  return z.refine<string>((value) => countWords(value) <= limit, {
    error: ({ input }) =>
      `has ${formatCount(countWords(String(input)))} words; the limit is ${formatCount(limit)}`,
  });
}
