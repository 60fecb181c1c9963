import { afterCommand } from '../protocols/words';
import type { Detail } from '../session/terms';

const SHOW = 'show (?:the )?(?:debate|council)';
const EVERYTHING = 'raw|full output';
const WORDS = `verbose|${SHOW}|${EVERYTHING}`;
const POLITELY = `(?:(?:and|please|be|with|give me|show me|the) )*(${WORDS})(?:,? please)?`;
const MARKED = `(?:--(${WORDS})|[([](${WORDS})[)\\]])`;

/** The other commands that a question may start with: a prefix, or a shorthand. */
const OTHER = '(?:\\w+ council ?:|\\w+=\\S+|(?:nomap|deep|quick)\\b[:,]?)';
const STARTS_WITH_OTHER = new RegExp(`^${OTHER}`, 'i');
const FIRST = new RegExp(`^((?:${OTHER}\\s+)*)(${WORDS})\\b`, 'i');

/** Each finds a command that stands apart from the sentences around it. */
const APART = [
  `^${MARKED}[:,]?\\s+`,
  `\\s${MARKED}$`,
  `(?<=[.?!]\\s|\\n)${POLITELY}(?:[.!]\\s+|\\n|[.!]?$)`,
  // After a second comma it may be the last of a list.
  `(?:(?<!,[^.?!]{0,40}),|;|\\s[-–—])\\s${POLITELY}[.!]?$`,
  `(?<!\\b(?:to|we|i|you|they|not|should|or))\\s(?:and )?(${SHOW})[.!]?$`,
].map((source) => new RegExp(source, 'i'));

/** Takes out the words that ask for a depth of record, where they are plainly no part of the question. */
export function takeDetail(typed: string): { question: string; detail?: Detail } {
  const found = findCommand(typed);
  if (!found) return { question: typed };
  const { question, detail = 'phases' } = takeDetail(found.rest);
  return { question, detail: new RegExp(EVERYTHING, 'i').test(found.word) ? 'all' : detail };
}

function findCommand(text: string): { word: string; rest: string } | undefined {
  const [, before = '', first] = FIRST.exec(text) ?? [];
  const after =
    first && afterCommand(text.slice(before.length), first, (next) => STARTS_WITH_OTHER.test(next));
  if (first && after) return { word: first, rest: before + after };

  for (const pattern of APART) {
    const word = pattern.exec(text)?.slice(1).find(Boolean);
    const rest = text.replace(pattern, '').trim();
    if (word && rest) return { word, rest };
  }
  return undefined;
}
