import { clip } from '../input/text';
import { contributions, seatName } from '../session/queries';
import type { SessionState, Turn } from '../session/state';
import { maySeeTurn } from '../session/visibility';
import { quote } from './quote';
import { estimateTokens } from './tokens';

const SHORTENED_CHARACTERS = 160;

export interface History {
  passages: string[];
  /** How many of the oldest turns were shortened or left out. */
  shortened: number;
}

/** The answered turns that a seat may see, oldest first, within a number of tokens. */
export function historyFor(state: SessionState, seatId: string, tokens: number): History {
  const turns = contributions(state).filter(
    (turn) => turn.status === 'answered' && maySeeTurn(state, { seatId }, turn),
  );
  const passages = turns.map((turn) => quoteTurn(state, turn, turn.speech ?? ''));
  let excess = estimateTokens(...passages) - tokens;

  // Shorten from the oldest, sparing the latest few that fit; then leave out from the oldest.
  const spared = passages.slice(-state.seats.length);
  while (estimateTokens(...spared) > tokens) spared.shift();
  let shortened = 0;
  for (const turn of turns.slice(0, turns.length - spared.length)) {
    if (excess <= 0) break;
    const short = quoteTurn(state, turn, clip(turn.speech ?? '', SHORTENED_CHARACTERS));
    excess -= estimateTokens(passages[shortened] ?? '') - estimateTokens(short);
    passages[shortened++] = short;
  }
  let dropped = 0;
  while (excess > 0 && dropped < passages.length)
    excess -= estimateTokens(passages[dropped++] ?? '');

  return { passages: passages.slice(dropped), shortened: Math.max(shortened, dropped) };
}

function quoteTurn(state: SessionState, { seatId, round, holder, position }: Turn, speech: string) {
  return quote('turn', speech, {
    seat: seatName(state, seatId),
    kind: holder.kind,
    round,
    backs: position?.optionId,
  });
}
