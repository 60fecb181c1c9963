import { cardOf, type Card } from '../rules/cards';
import { REJECTIONS, type Fact } from '../rules/facts';
import { fieldsOf } from '../rules/rule-set';
import { describeValue } from '../rules/values';
import { factsInForce, personName, ruleSeats, seatName } from '../session/queries';
import type { StatedFact } from '../session/rules-state';
import { MISSING, type SessionState } from '../session/state';
import type { Turn } from '../session/turn';

export const READING = 'read';
export const EXPLAINING = 'explain';

export interface RuleCard extends Card<StatedFact> {
  seatId: string;
  /** What was read from the brief and not accepted, and is still not stated. */
  rejected: { label: string; why: string }[];
  /** The model's turn to explain this very check. One about an earlier check is not shown. */
  narration?: Turn;
}

/** A card for each rule seat that has finished its check. */
export function ruleCards(state: SessionState): RuleCard[] {
  const facts = factsInForce(state);
  return ruleSeats(state).flatMap(({ id: seatId, own }) => {
    const check = state.rules?.checks[seatId];
    if (!check) return [];
    const card = cardOf(own, check, facts);
    const rejected = (state.rules?.readings[seatId]?.rejected ?? []).flatMap(({ field, why }) => {
      const lack = card.missing.find((one) => one.field.id === field);
      return lack ? { label: lack.field.label, why: REJECTIONS[why] } : [];
    });
    const narration = state.turns.findLast(
      (turn) => turn.seatId === seatId && turn.form === EXPLAINING && turn.seq > check.seq,
    );
    return { ...card, seatId, name: seatName(state, seatId), rejected, narration };
  });
}

export function describeSource(state: SessionState, { source, by }: StatedFact): string {
  if (source === 'person') return `stated by ${personName(state, by)}`;
  return { given: 'given', model: 'read by a model', line: 'read from a labelled line' }[source];
}

/** "a fact (Supplier cost increase: 15%)". */
export function describeStated({ rules }: SessionState, facts: readonly Fact[]): string {
  const stated = facts.map(({ field: id, value }) => {
    const field = rules && fieldsOf(rules.set).find((one) => one.id === id);
    if (!field) return MISSING;
    return `${field.label}: ${value === null ? 'not known' : describeValue(field, value)}`;
  });
  return `${facts.length === 1 ? 'a fact' : 'facts'} (${stated.join('; ') || MISSING})`;
}
