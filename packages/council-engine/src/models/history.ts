import { clip } from '../input/text';
import { fullText } from '../record/points';
import { seatName, statements } from '../session/queries';
import type { SessionState } from '../session/state';
import { OPENING_ROUND, type Statement } from '../session/turn';
import { quote } from './quote';
import { estimateTokens } from './tokens';

const SHORTENED_CHARACTERS = 160;

export interface History {
  passages: string[];
  /** How many of the oldest turns were shortened or left out. */
  shortened: number;
}

interface Said {
  heardAt: number;
  words: string;
  attributes: Parameters<typeof quote>[2];
}

/** What the room has heard, oldest first, within a number of tokens. Nothing sealed is among it. */
export function historyFor(state: SessionState, tokens: number): History {
  const turns = [...statements(state).map((one) => said(state, one)), ...interjections(state)].sort(
    (a, b) => a.heardAt - b.heardAt,
  );
  const passages = turns.map(({ words, attributes }) => quote('turn', words, attributes));
  let excess = estimateTokens(...passages) - tokens;

  // Shorten from the oldest, sparing the latest few that fit; then leave out from the oldest.
  const spared = passages.slice(-state.seats.length);
  while (estimateTokens(...spared) > tokens) spared.shift();
  let shortened = 0;
  for (const { words, attributes } of turns.slice(0, turns.length - spared.length)) {
    if (excess <= 0) break;
    const short = quote('turn', clip(words, SHORTENED_CHARACTERS), attributes);
    excess -= estimateTokens(passages[shortened] ?? '') - estimateTokens(short);
    passages[shortened++] = short;
  }
  let dropped = 0;
  while (excess > 0 && dropped < passages.length)
    excess -= estimateTokens(passages[dropped++] ?? '');

  return { passages: passages.slice(dropped), shortened: Math.max(shortened, dropped) };
}

function said(state: SessionState, statement: Statement): Said {
  const { seatId, round, holder, position, aloud, changeMyMind } = statement;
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
