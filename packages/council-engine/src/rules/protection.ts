import type { Problem } from '../input/problems';
import {
  isNumeric,
  measureOf,
  measuresOf,
  type Rule,
  type RuleSeat,
  type RuleSet,
} from './rule-set';
import { SHIPPED_RULE_SETS } from './shipped';

/** What a team may change of the rules that ship with Council. */

export const RULE_PARTS = ['field', 'operator', 'threshold', 'stance', 'description'] as const;
export type RulePart = (typeof RULE_PARTS)[number];

export const shippedSet = (id: string): RuleSet | undefined =>
  SHIPPED_RULE_SETS.find((set) => set.id === id);

export const shippedRule = (setId: string, ruleId: string): Rule | undefined =>
  shippedSet(setId)
    ?.seats.flatMap(({ rules }) => rules)
    .find(({ id }) => id === ruleId);

/** A blocker offers only its threshold, and one on a yes or no has none to move. */
export function editableParts(setId: string, seat: RuleSeat, rule: Rule): readonly RulePart[] {
  const shipped = shippedRule(setId, rule.id);
  const measure = measureOf(seat, rule.field);
  if ((shipped ?? rule).stance === 'blocker')
    return measure && isNumeric(measure) ? ['threshold'] : [];
  return shipped ? ['threshold', 'stance', 'description'] : RULE_PARTS;
}

/** What a set under a shipped id has changed that it may not. The editor and an import answer to the same. */
export function breachesOf(set: RuleSet): Problem[] {
  return (shippedSet(set.id)?.seats ?? []).flatMap((original) => {
    const at = set.seats.findIndex(({ id }) => id === original.id);
    const seat = set.seats[at];
    if (!seat)
      return {
        field: 'seats',
        message: `must keep ${original.name}, which can be switched off instead`,
      };
    return [...changedMeasures(original, seat), ...changedRules(set.id, original, seat)].map(
      ({ field, message }) => ({ field: `seats[${at}].${field}`, message }),
    );
  });
}

function changedMeasures(original: RuleSeat, seat: RuleSeat): Problem[] {
  const meaning = (of: RuleSeat, id: string) => {
    const { type, choices } = measureOf(of, id) ?? {};
    return JSON.stringify([type, choices, of.derived.find((one) => one.id === id)?.expression]);
  };
  return measuresOf(original)
    .filter(({ id }) => meaning(original, id) !== meaning(seat, id))
    .map(({ id }) => ({
      field: 'fields',
      message: `must keep “${id}” as it shipped, since shipped rules rest on it`,
    }));
}

function changedRules(setId: string, original: RuleSeat, seat: RuleSeat): Problem[] {
  return original.rules.flatMap((shipped) => {
    const at = seat.rules.findIndex(({ id }) => id === shipped.id);
    const rule = seat.rules[at];
    if (!rule)
      return {
        field: 'rules',
        message: `must keep “${shipped.id}”: a shipped rule cannot be deleted`,
      };
    const open = editableParts(setId, original, shipped);
    const message = `cannot be changed in a shipped ${shipped.stance === 'blocker' ? 'blocker' : 'rule'}`;
    return RULE_PARTS.filter((part) => rule[part] !== shipped[part] && !open.includes(part)).map(
      (part) => ({ field: `rules[${at}].${part}`, message }),
    );
  });
}
