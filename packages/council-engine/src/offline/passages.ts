import { sentencesIn } from '../input/sentences';

const MIN_WORDS = 6;

/** Code, headings and their underlines, table rows and footnotes, in Markdown or reStructuredText. */
const NOT_PROSE = /^```[\s\S]*?^```|^(?:#.*|[-=~]{3,}|\|.*|\.\. .*|\[\^?\w+\]:.*)$/gm;
const LINK = /!?\[([^[\]]*)\]\([^()\s]*\)/g;
/** Briefs are often hard-wrapped, so only a blank line or a list marker ends a paragraph. */
const PARAGRAPH_END = /\n\s*\n|^[ \t]*(?:[-*+>]|\d+\.) /m;

/** A link gives way to its words. */
export const proseOf = (brief: string): string =>
  brief.replace(NOT_PROSE, '').replace(LINK, '$1').replaceAll(' [#]_', '');

/** The sentences of a brief that can be quoted alone. */
export function passagesOf(brief: string): string[] {
  return proseOf(brief)
    .split(PARAGRAPH_END)
    .flatMap(sentencesIn)
    .filter((sentence) => sentence.split(' ').length >= MIN_WORDS && !sentence.endsWith(':'));
}
