import { cardOf, type Card } from './cards';
import { checkSeat } from './check';
import { readFacts, valuesOf } from './facts';
import { directionOf, type Direction } from './findings';
import type { RuleSet, Scenario } from './rule-set';

export interface Trial {
  direction: Direction;
  cards: (Card & { id: string })[];
}

/** What a sound set makes of one of its scenarios, with no session and no model. */
export function trialOf(
  set: RuleSet,
  { question, brief, facts: written }: Omit<Scenario, 'id' | 'name'>,
): Trial {
  const { facts } = readFacts(set, written);
  const checks = set.seats
    .filter(({ enabled }) => enabled)
    .map((seat) => ({ seat, check: checkSeat(seat, valuesOf(facts), `${question}\n\n${brief}`) }));
  return {
    direction: directionOf(checks.map(({ check }) => check.findings)),
    cards: checks.map(({ seat, check }) => ({ id: seat.id, ...cardOf(seat, check, facts) })),
  };
}
