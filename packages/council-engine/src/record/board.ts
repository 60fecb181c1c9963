import type { Option, SessionState } from '../session/state';
import { emptyChairs } from './empty-chairs';
import { positionsOf, type Declaration } from './positions';

export interface Standing {
  option: Option;
  backers: Declaration[];
}

/** Where the room stands. An empty chair or a removed seat backs nothing, whatever it said. */
export function boardOf(state: SessionState): Standing[] {
  const empty = new Set([
    ...emptyChairs(state).map(({ seatId }) => seatId),
    ...state.formerSeats.map(({ id }) => id),
  ]);
  const positions = positionsOf(state).filter(({ seatId }) => !empty.has(seatId));
  return state.options.map((option) => ({
    option,
    backers: positions.filter(({ optionId }) => optionId === option.id),
  }));
}

/** The option with more backers than any other, if there is one. */
export function leadingOption(state: SessionState): Standing | undefined {
  const [first, second] = boardOf(state).sort((a, b) => b.backers.length - a.backers.length);
  return first && first.backers.length > (second?.backers.length ?? 0) ? first : undefined;
}
