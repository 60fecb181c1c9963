import { clip } from '../input/text';
import { fullText } from '../record/points';
import { Memo } from '../session/memo';
import { seatName, statements } from '../session/queries';
import type { SessionState } from '../session/state';
import { OPENING_ROUND, type Statement } from '../session/turn';
import { quote } from './quote';
import { estimateTokens } from './tokens';

const SHORTENED_CHARACTERS = 160;

export interface History {
  passages: string[];
  tokens: number;
  /** How many of the oldest turns were shortened or left out. */
  shortened: number;
}

interface Said {
  heardAt: number;
  words: string;
  attributes: Parameters<typeof quote>[2];
}

interface Quoted {
  text: string;
  tokens: number;
}

const quotations = new Memo<ReturnType<typeof quoted>>();

function quoted({ heardAt, words, attributes }: Said) {
  const measured = (text: string): Quoted => ({ text, tokens: estimateTokens(text) });
  return {
    heardAt,
    whole: measured(quote('turn', words, attributes)),
    short: measured(quote('turn', clip(words, SHORTENED_CHARACTERS), attributes)),
  };
}

const tokensIn = (passages: readonly Quoted[]) =>
  passages.reduce((sum, one) => sum + one.tokens, 0);

/** What the room has heard, oldest first, within a number of tokens. Nothing sealed is among it. */
export function historyFor(state: SessionState, room: number): History {
  const names = [state.seats, state.formerSeats, state.people];
  const turns = [
    ...statements(state).map((one) => quotations.of(one, names, () => quoted(said(state, one)))),
    ...interjections(state).map(quoted),
  ].sort((a, b) => a.heardAt - b.heardAt);
  const passages = turns.map(({ whole }) => whole);
  let tokens = tokensIn(passages);

  // Shorten from the oldest, sparing the latest few that fit; then leave out from the oldest.
  const spared = passages.slice(-state.seats.length);
  while (tokensIn(spared) > room) spared.shift();
  let shortened = 0;
  for (const { whole, short } of turns.slice(0, turns.length - spared.length)) {
    if (tokens <= room) break;
    tokens -= whole.tokens - short.tokens;
    passages[shortened++] = short;
  }
  let dropped = 0;
  while (tokens > room && dropped < passages.length) tokens -= passages[dropped++]?.tokens ?? 0;

  const kept = passages.slice(dropped).map(({ text }) => text);
  return { passages: kept, tokens, shortened: Math.max(shortened, dropped) };
}

function said(state: SessionState, statement: Statement): Said {
  const { seatId, round, holder, position, withdraws, aloud, changeMyMind } = statement;
  const { heardAt = 0, sections } = statement;
  const speech = fullText(state, { speech: statement.speech ?? '', sections });
  return {
    heardAt,
    words: changeMyMind ? `${speech}\n\nWhat would change my mind: ${changeMyMind}` : speech,
    attributes: {
      seat: seatName(state, seatId),
      kind: holder.kind,
      round: round === OPENING_ROUND ? 'opening' : round,
      backs: position?.optionId,
      withdraws,
      note: aloud ? 'said aloud, so most of it is not recorded' : undefined,
    },
  };
}

export function interjections({ acts }: SessionState): Said[] {
  return acts.flatMap((act) =>
    act.type === 'floor.interjected'
      ? [{ heardAt: act.seq, words: act.parts?.speech ?? '', attributes: { kind: 'moderator' } }]
      : [],
  );
}
