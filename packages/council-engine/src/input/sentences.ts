/** A space after closing punctuation, unless that is an ellipsis or a common abbreviation. */
const SENTENCE_END = /(?<=[.!?]["'”’)\]]?)(?<!\.\.|\b(?:e\.g|i\.e|vs|cf|approx)\.) |(?<=[。！？])/i;

/** Not `Intl.Segmenter`: Node 20 copies the whole text for each sentence, and runs out of memory. */
export function sentencesIn(paragraph: string): string[] {
  return paragraph.replace(/\s+/g, ' ').trim().split(SENTENCE_END);
}
