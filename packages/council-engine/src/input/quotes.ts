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

/** Where a text has these words, if it has. */
export function findQuote(text: string, quoted: string): RegExpExecArray | undefined {
  const words = quoted.replace(new RegExp(`^[${QUOTE_MARKS}]|[${QUOTE_MARKS}]$`, 'g'), '');
  if (/^[*_`\s]*$/.test(words)) return undefined;
  return new RegExp(quotePattern(words), 'u').exec(text) ?? undefined;
}

const EMPHASIS = /(?<![\p{L}\p{N}*_`])[*_`]+(?=\S)|(?<=\S)[*_`]+(?![\p{L}\p{N}*_`])/gu;

/** A quote as its words read. It may start inside emphasis, so it cannot be shown as Markdown. */
export const quotedWords = (quote: string): string =>
  quote.replace(EMPHASIS, '').replace(/\s+/g, ' ');
