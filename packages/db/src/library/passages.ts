import {
  clip,
  EXPLAINING,
  MISSING,
  objectionsOf,
  plainText,
  statements,
  textsOf,
  type SessionState,
  type Statement,
} from '@council/engine';

export const LEAD_KINDS = [
  'question',
  'motion',
  'dissent',
  'blocker',
  'decision',
  'action',
  'review',
  'conclusion',
] as const;
/** In the order in which a search prefers to quote them. */
export const PASSAGE_KINDS = [...LEAD_KINDS, 'said', 'brief'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

export interface Passage {
  kind: PassageKind;
  key: string;
  place: number;
  seatId?: string;
  text: string;
}

/** Five times the longest turn. Postgres refuses a text whose stems pass 1 MB. */
const MOST_CHARACTERS = 100_000;

/** On one line, and in the normal form that a search is put in. */
function joined(texts: readonly (string | undefined)[]): string {
  const line = texts
    .filter((text) => text !== MISSING)
    .join(' ')
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return clip(line, MOST_CHARACTERS);
}

const hasText = ({ text }: Passage) => text !== '';

/** All that the room has heard: the seats, and a chair or a rule seat in a phase of its own. */
export function heardIn(state: SessionState): Statement[] {
  // A checker only quotes the seats, and a reading only repeats its rule set's labels.
  const officers = state.turns.filter(
    ({ role, form, stage, status }) =>
      stage && status === 'answered' && (role === 'chair' || form === EXPLAINING),
  );
  return [...statements(state), ...officers];
}

/** For one of those, which hold nothing that is still sealed. */
export function saidIn(said: Statement): Passage[] {
  const { id: key, heardAt: place = 0, seatId, changeMyMind } = said;
  const text = joined([...textsOf(said).map(plainText), changeMyMind]);
  return text === '' ? [] : [{ kind: 'said', key, place, seatId, text }];
}

/** Up to 2,000 characters that end with a paragraph, or failing that with a word. */
const PIECE = /[^]{1,2000}(?:\n\n|$)|[^]{1,2000}\s|[^]{1,2000}/gu;

/**
 * In pieces, so that quoting a long document costs no more than quoting a turn, and as typed, since
 * parsing that much Markdown can take seconds. A key begins with the document's number: 0 for the
 * typed text, then each attachment's.
 */
export function briefOf({ brief, attachments }: SessionState): Passage[] {
  return [brief, ...attachments.map(({ name, text }) => `${name}: ${text}`)]
    .flatMap((document, number) =>
      [...document.matchAll(PIECE)].map(([piece], nth) => {
        return { key: `${number}-${nth}`, text: joined([piece]) };
      }),
    )
    .map((piece, place): Passage => ({ ...piece, kind: 'brief', place }))
    .filter(hasText);
}

/** Every Review under a rule set repeats these, so "pricing is left out" would match them all. */
const SMALL_PRINT = ['assumptions', 'leftOut'];

/** The top of the record: the question, and what has come of it. */
export function leadOf(state: SessionState): Passage[] {
  const { question, conclusion, vote, decision, ending, actions, reviews } = state;
  const sections = conclusion?.sections?.filter(
    ({ name }) => !(state.rules?.decides && SMALL_PRINT.includes(name)),
  );
  // An offline conclusion only quotes the transcript.
  const concluded =
    conclusion && conclusion.source !== 'offline'
      ? [conclusion.recommendation, conclusion.reasoning, ...textsOf({ sections })]
      : [];
  const objections = objectionsOf(state).map((one) => ({ ...one, text: plainText(one.words) }));
  const ofKind = (kind: PassageKind, found: { text?: string; seatId?: string }[]) =>
    found.map(({ text, seatId }, place) => {
      return { kind, key: String(place), place, seatId, text: joined([text]) };
    });

  return [
    ...ofKind('question', [{ text: question }]),
    ...ofKind('motion', [{ text: decision && vote?.motion }]),
    ...ofKind('decision', [{ text: decision?.expectedResult }, { text: ending?.reason }]),
    ...ofKind('action', [...actions]),
    ...ofKind('conclusion', [{ text: joined(concluded.map(plainText)) }]),
    ...ofKind(
      'dissent',
      objections.filter(({ side }) => side !== 'rules'),
    ),
    ...ofKind(
      'blocker',
      objections.filter(({ side }) => side === 'rules'),
    ),
    ...ofKind(
      'review',
      reviews.map(({ note }) => ({ text: note })),
    ),
    // A list names a dissenter even when none of their words are left.
  ].filter((passage) => hasText(passage) || passage.seatId !== undefined);
}
