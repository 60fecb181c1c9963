import { clip } from '../input/text';
import type { Draft } from '../session/events';
import { discussion, seatName, seatOf, wholeBrief } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { passagesOf } from './passages';
import { termsOf } from './terms';

const PASSAGES_PER_TURN = 3;
const QUESTIONS_PER_TURN = 3;
const PASSAGE_CHARACTERS = 400;
/** The brief touches a question when it uses at least this share of the question's key words. */
const TOUCHED_SHARE = 0.6;

/**
 * An offline seat's turn: the brief's own sentences that bear on its charter, and its checklist's
 * questions that the brief leaves alone. Each turn goes on from the last, and none takes a position.
 */
export function answerOffline(state: SessionState, turn: Turn): Draft {
  const seat = seatOf(state, turn.seatId);
  const earlier = discussion(state).filter(
    ({ seatId, status }) => seatId === seat.id && status === 'answered',
  ).length;
  const share = (items: string[], size: number) =>
    items.slice(earlier * size, (earlier + 1) * size);

  const brief = wholeBrief(state);
  const lens = `${seatName(state, seat.id)} ${seat.charter}`;
  const passages = share(passagesOn(brief, lens), PASSAGES_PER_TURN);
  const questions = share(openQuestions(brief, seat), QUESTIONS_PER_TURN);

  const paragraphs = [
    passages.length > 0 ? 'From the brief, on this seat’s charter:' : nothingFound(brief, earlier),
    ...passages.map((passage) => `> ${passage}`),
    ...(questions.length > 0
      ? ['The brief does not seem to touch on these:', questions.map((q) => `- ${q}`).join('\n')]
      : []),
  ];
  return {
    type: 'turn.answered',
    data: { turnId: turn.id },
    parts: { speech: paragraphs.join('\n\n') },
  };
}

function nothingFound(brief: string, earlier: number): string {
  if (!brief) return 'There is no brief to quote from.';
  return `Nothing ${earlier > 0 ? 'more ' : ''}in the brief uses the words of this seat’s charter.`;
}

function passagesOn(brief: string, lens: string): string[] {
  const wanted = termsOf(lens);
  return [...new Set(passagesOf(brief))]
    .map((passage) => {
      const shared = [...termsOf(passage).keys()].filter((term) => wanted.has(term));
      return { passage, score: shared.length };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => clip(passage, PASSAGE_CHARACTERS));
}

/** A seat with no checklist asks about the subjects that its charter names. */
function openQuestions(brief: string, { checklist, charter }: Seat): string[] {
  const used = termsOf(brief);
  if (checklist.length === 0) {
    const missing = [...termsOf(charter)].filter(([term]) => !used.has(term));
    return missing.map(([, word]) => `What about “${word}”?`);
  }
  return checklist.filter((question) => {
    const terms = [...termsOf(question).keys()];
    return terms.filter((term) => used.has(term)).length < terms.length * TOUCHED_SHARE;
  });
}
