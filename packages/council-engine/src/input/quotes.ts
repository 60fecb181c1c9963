import { escapeForPattern } from './text';

const QUOTE_MARKS = `'"‘’“”`;

/** A pattern for these words, in which only spacing, emphasis and the shape of quotation marks may differ. */
export function quotePattern(words: string): string {
  const bare = words.replace(/[*_`]/g, '').trim().replace(/\s+/g, ' ');
  // A name can be all marks, and then stands for itself.
  if (bare === '') return escapeForPattern(words);
  return Array.from(bare, (character) => {
    if (character === ' ') return String.raw`\s+`;
    return QUOTE_MARKS.includes(character) ? `[${QUOTE_MARKS}]` : escapeForPattern(character);
  }).join('[*_`]{0,3}');
}

const ANY_QUOTE_MARK = new RegExp(`[${QUOTE_MARKS}]`, 'g');

const folded = (text: string) =>
  text
    .replace(/[*_`]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(ANY_QUOTE_MARK, '"');

/** How far into a text the first so many characters of its folded form reach. */
function reach(text: string, characters: number): number {
  const one = /\s[\s*_`]*|[^*_`]/g;
  for (let taken = 0; taken < characters; taken++) one.test(text);
  return one.lastIndex;
}

export interface Quote {
  start: number;
  /** As the text has them. */
  words: string;
}

/** Where a text has these words, if it has. Not by `quotePattern`, which takes the product of their lengths. */
export function findQuote(text: string, quoted: string): Quote | undefined {
  const wanted = folded(quoted).replace(/^"|"$/g, '').trim();
  const at = wanted ? folded(text).indexOf(wanted) : -1;
  if (at < 0) return undefined;
  const start = reach(text, at + 1) - 1;
  return { start, words: text.slice(start, start + reach(text.slice(start), wanted.length)) };
}

const EMPHASIS = /(?<![\p{L}\p{N}*_`])[*_`]{1,9}(?=\S)|(?<=\S)[*_`]{1,9}(?![\p{L}\p{N}*_`])/gu;

/** A quote as its words read. It may start inside emphasis, so it cannot be shown as Markdown. */
export const quotedWords = (quote: string): string =>
  quote.replace(EMPHASIS, '').replace(/\s+/g, ' ');
