import { countWords } from '../input/words';
import { discussion, statements } from '../session/queries';
import { textsOf } from '../session/sections';
import type { SessionState } from '../session/state';
import type { Holder } from '../session/terms';
import type { Statement } from '../session/turn';
import { sum } from './statistics';

/** People's share of what people and models said. Undefined unless both spoke. */
export function shareOfFloor(state: SessionState) {
  const saidBy = (kind: Holder['kind']) =>
    statements(state).filter(({ holder }) => holder.kind === kind);
  const [people, ai] = [saidBy('person'), saidBy('model')];
  if (people.length === 0 || ai.length === 0) return undefined;

  const shareOf = (count: (said: Statement[]) => number) =>
    count(people) && count(people) / (count(people) + count(ai));
  return {
    seats: shareOf((said) => new Set(said.map(({ seatId }) => seatId)).size),
    turns: shareOf((said) => said.length),
    words: shareOf((said) => sum(said.flatMap(textsOf).map(countWords))),
  };
}

/** From the start to the signature. The lobby, which may last days, is left out. */
export function minutesToDecision({ startedAt, ending }: SessionState): number | undefined {
  if (!startedAt || ending?.kind !== 'signed') return undefined;
  return (Date.parse(ending.at) - Date.parse(startedAt)) / 60_000;
}

/** The rounds in which any seat answered. A stage for the council's seats is one, and openings are none. */
export function roundsToDecision(state: SessionState): number | undefined {
  if (!state.decision) return undefined;
  const answered = discussion(state).filter(({ status }) => status === 'answered');
  return new Set(answered.map(({ round }) => round)).size;
}
