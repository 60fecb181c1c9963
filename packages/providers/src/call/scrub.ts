import type { Failure } from '@council/engine';

const MAX_DETAIL = 300;
const HIDDEN = '[key]';

/** Makes a failure fit to store and show: one short line, with no trace of the key. */
export function scrub({ cause, detail = '' }: Failure, key?: string): Failure {
  // The key goes first, since shortening could cut it in two.
  const line = (key ? hideKey(detail, key) : detail).replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const short = line.length > MAX_DETAIL ? `${line.slice(0, MAX_DETAIL - 1)}…` : line;
  return short ? { cause, detail: short.toWellFormed() } : { cause };
}

function hideKey(text: string, key: string): string {
  return text
    .replaceAll(key, HIDDEN)
    .replaceAll(encodeURIComponent(key.toWellFormed()), HIDDEN)
    .replace(/[\w*•…-]+(\.{3,}[\w-]*)?/g, (word) => (echoes(word, key) ? HIDDEN : word));
}

/** Whether a word is the key in part: masked as sk-ab***cd or sk-...cd, or cut short. */
function echoes(word: string, key: string): boolean {
  const parts = word.split(/[*•…]+|\.{3,}/);
  if (parts.length === 1) return word.length >= 12 && key.includes(word);
  const [head = '', tail = ''] = [parts[0], parts.at(-1)];
  return (
    /\*{3}/.test(word) ||
    (head.length > 1 && key.startsWith(head)) ||
    (tail.length > 1 && key.endsWith(tail))
  );
}
