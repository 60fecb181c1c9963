import { quotePattern } from '../input/quotes';
import { escapeForPattern } from '../input/text';
import { MISSING } from '../session/state';

/** Scripts with no case often have no spaces either, or join words to their prefixes. */
const IN_WORD = String.raw`[\p{Cased}\p{N}]`;

/** Whole words only. One word alone keeps its case, so that erasing Will leaves "will". */
function patternOf(phrase: string): RegExp {
  const start = new RegExp(`^${IN_WORD}`, 'u').test(phrase) ? `(?<!${IN_WORD})` : '';
  const end = new RegExp(`${IN_WORD}$`, 'u').test(phrase) ? `(?!${IN_WORD})` : '';
  const [own, mark] = [start + quotePattern(phrase) + end, escapeForPattern(MISSING)];
  // An earlier redaction's mark is stepped over, and not taken for its bracket or the word inside it.
  // A passage that opens with the whole mark is still found.
  const isInMark = new RegExp(own, 'u').test(MISSING);
  const source = isInMark ? `${mark}|${own}` : `${own}|${mark}`;
  return new RegExp(source, /\s/.test(phrase) ? 'giu' : 'gu');
}

/** An accent is one character as typed, and often two in a PDF. */
export const formsOf = (phrases: readonly string[]): string[] => [
  ...new Set(phrases.flatMap((phrase) => [phrase.normalize('NFC'), phrase.normalize('NFD')])),
];

/** Words that were found, with what stands on either side. */
export interface Place {
  before: string;
  found: string;
  after: string;
}

/** Gives the function that takes these phrases out of a text, and tells of each place where it does. */
export function removerOf(phrases: readonly string[]) {
  const patterns = formsOf(phrases)
    .toSorted((a, b) => b.length - a.length)
    .map(patternOf);
  return (text: string, onPlace?: (place: Place) => void): string =>
    patterns.reduce(
      (left, pattern) =>
        left.replace(pattern, (found, at: number) => {
          if (found === MISSING) return found;
          onPlace?.({ before: left.slice(0, at), found, after: left.slice(at + found.length) });
          return MISSING;
        }),
      text,
    );
}
