import { clip } from './text';

/** A space after closing punctuation, unless that is an ellipsis or a common abbreviation. */
const SENTENCE_END = /(?<=[.!?]["'”’)\]]?)(?<!\.\.|\b(?:e\.g|i\.e|vs|cf|approx)\.) |(?<=[。！？])/i;

/** Not `Intl.Segmenter`: Node 20 copies the whole text for each sentence, and runs out of memory. */
export function sentencesIn(paragraph: string): string[] {
  return paragraph.replace(/\s+/g, ' ').trim().split(SENTENCE_END);
}

/** A speech's first paragraph of prose, on one line. Headings, tables and code do not survive being run on. */
export function firstParagraph(speech: string): string {
  const blocks = speech.replace(/^#{1,6} .*$/gm, '').split(/\n\s*\n/);
  const prose = blocks.find((block) => /^\s*[^\s|`]/.test(block)) ?? speech;
  return prose.trim().replace(/\s+/g, ' ');
}

const LINE_CHARACTERS = 300;

export const firstLine = (speech: string): string =>
  clip(sentencesIn(firstParagraph(speech))[0] ?? '', LINE_CHARACTERS);
