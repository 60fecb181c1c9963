import { fold, recordOf, toMarkdown } from '@council/engine';
import { addFacts, toLines, type Facts } from './surface/lines';

/** Each value that is neither an object nor a list, with its path. */
export const leavesOf = (value: unknown, path = ''): [string, unknown][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => leavesOf(part, `${path}.${key}`))
    : [[path, value]];

export const partsOf = ({ parts }) =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([name, part]) => ('value' in part ? [[name, part.value]] : [])),
  );

/** Markdown may escape or break a text anywhere. */
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

/**
 * What a log comes to when it is opened, as lines: where each stored text can be found, and what was
 * decided. None of Council's own wording or layout is in them.
 */
export function contentsOf({ head, events }): string {
  const state = fold(head.stream, events);
  const facts: Facts = new Map();

  const texts = leavesOf(state).flatMap(([, value]) => (typeof value === 'string' ? value : []));
  const homes = { 'in the session': texts.join(), 'in the record': toMarkdown(state, 'all') };
  for (const [home, whole] of Object.entries(homes)) {
    const letters = lettersOf(whole);
    for (const event of events) {
      // A section's title and a note's label are Council's words, and a text of one word is a term.
      for (const [path, text] of leavesOf(partsOf(event))) {
        const isProse = /\S \S/.test(text) && !/^\.(set\.|sections.*\.(title|label)$)/.test(path);
        if (isProse && letters.includes(lettersOf(text))) {
          addFacts(facts, `event ${event.seq} ${event.type}${path}`, home);
        }
      }
    }
  }

  const { dissent, emptyChairs } = recordOf(state);
  const { ending, termination, conclusion, vote, decision, actions, reviews, redactions } = state;
  const bySeat = (all, pick) => Object.fromEntries(all.map((one) => [one.seatId, pick(one)]));
  const decided = {
    ending: { kind: ending?.kind, by: ending?.by, at: ending?.at },
    termination,
    conclusion: { source: conclusion?.source, option: conclusion?.optionId },
    ballots: bySeat(vote?.ballots ?? [], ({ choice }) => choice),
    result: vote?.result,
    decision,
    dissent: bySeat(dissent, () => true),
    emptyChairs: bySeat(emptyChairs, () => true),
    actions,
    reviews,
    redactions,
    tags: state.tags,
    successors: state.successors,
    supersedes: state.supersedes,
  };
  for (const [path, value] of leavesOf(decided)) {
    if (value !== undefined) addFacts(facts, path.slice(1), JSON.stringify(value));
  }
  return toLines(facts);
}
