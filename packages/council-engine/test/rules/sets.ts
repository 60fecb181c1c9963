import { readFacts, SHIPPED_RULE_SETS, trialOf } from '../../src';

export const [BACK_OFFICE, LAUNCH] = SHIPPED_RULE_SETS;
export const SUPPLIER = BACK_OFFICE.scenarios[0];

/** What a set makes of some facts, having checked that it can read them all. */
export function tried(facts, { set = BACK_OFFICE, brief = '' } = {}) {
  const { problems } = readFacts(set, facts);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  const { direction, cards } = trialOf(set, { question: 'Do we?', brief, facts });
  const stances = Object.fromEntries(cards.map(({ name, stance }) => [name, stance]));
  return { direction, cards, stances };
}

/** A copy of a set, as `change` leaves it. */
export function edited(change, set = BACK_OFFICE) {
  const copy = structuredClone(set);
  change(copy);
  return copy;
}
