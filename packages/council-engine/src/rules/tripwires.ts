import { escapeForPattern } from '../input/text';
import type { FactField } from './rule-set';

const GAP = String.raw`\s\-‐‑–`;
/** Never at either end: a pattern that began with a gap would read a long one again from each character. */
const BETWEEN_WORDS = new RegExp(`(?<=[^${GAP}])[${GAP}]+(?=[^${GAP}])`);

/** The whole word or phrase, in any case, singular or plural, with a space or a hyphen between words. */
function patternOf(tripwire: string): RegExp {
  const phrase = tripwire.split(BETWEEN_WORDS).map(escapeForPattern).join(`[${GAP}]+`);
  const inflected = `${phrase}(?:e?s)?|${phrase.replace(/y$/i, 'ies')}`;
  return new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${inflected})(?![\p{L}\p{N}])`, 'iu');
}

/** The first of a field's tripwires that the text uses, as the text writes it. */
export const trippedBy = ({ tripwires }: FactField, text: string): string | undefined =>
  tripwires.flatMap((tripwire) => patternOf(tripwire).exec(text) ?? [])[0];
