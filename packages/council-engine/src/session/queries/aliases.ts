import { asPlainMarkdown } from '../../input/markdown';
import type { SessionState } from '../state';
import type { Turn } from '../turn';
import { seatName } from './seats';
import { stageOf } from './stages';

const LETTERS = 26;

/** No letter is used again: after Z comes A1. */
export const letterAt = (index: number): string =>
  String.fromCharCode(65 + (index % LETTERS)) + (Math.floor(index / LETTERS) || '');

export const letterOf = ({ aliases }: SessionState, seatId: string): string =>
  letterAt(aliases.indexOf(seatId));

/** What a seat is called before a model that judges it, since models defer to names. */
export const aliasOf = (state: SessionState, seatId: string): string =>
  `Seat ${letterOf(state, seatId)}`;

/** They defer to order too. */
export function inAliasOrder<T extends { seatId: string }>(
  { aliases }: SessionState,
  items: readonly T[],
): T[] {
  return items.toSorted((a, b) => aliases.indexOf(a.seatId) - aliases.indexOf(b.seatId));
}

const MENTION =
  /\b[Ss]eat ([A-Z]\d*)\b|\b[Ss]eats ((?:[A-Z]\d*(?:,? and |,? or |, )){1,20}[A-Z]\d*)\b/g;

/** A model's Markdown with the seats' names in place of their aliases. */
export function withNames(state: SessionState, words: string): string {
  const seats = new Map(state.aliases.map((seatId, index) => [letterAt(index), seatId]));
  return words.replace(MENTION, (mention, one?: string, several: string = '') => {
    const letters = one ?? several;
    if (!letters.match(/[A-Z]\d*/g)?.every((letter) => seats.has(letter))) return mention;
    return letters.replace(/[A-Z]\d*/g, (letter) =>
      asPlainMarkdown(seatName(state, seats.get(letter) ?? '')),
    );
  });
}

/** Whether this turn's model is shown the other seats by alias. */
export function seesAliases(state: SessionState, turn: Turn): boolean {
  const stage = stageOf(state, turn);
  if (turn.holder.kind !== 'model' || stage?.sealed) return false;
  // Before the first round there is only the brief, whose own "Seat A" must stay as it is.
  return stage ? state.roundsCompleted > 0 : turn.role === 'chair' && state.outline !== undefined;
}
