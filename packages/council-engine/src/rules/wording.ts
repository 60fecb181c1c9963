import type { Direction } from './findings';
import {
  measureOf,
  type Operator,
  type Rule,
  type RuleSeat,
  type RuleSet,
  type Stance,
} from './rule-set';
import { describeValue } from './values';

export const STANCES: Record<Stance, string> = {
  blocker: 'Blocker',
  no: 'No',
  conditional: 'Conditional',
  yes: 'Yes',
};

export const OPERATORS: Record<Operator, string> = {
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
  '==': 'is',
  '!=': 'is not',
};

/** In the order in which they are tried. The first that fits is the direction. */
export const DIRECTIONS: Record<Direction, { name: string; when: string }> = {
  blocked: { name: 'Blocked', when: 'A seat has a blocker.' },
  decline: { name: 'Decline', when: 'A seat says no, and none says yes.' },
  'confirm-first': {
    name: 'Confirm first',
    when: 'The brief touches on a fact that could block it, and leaves that fact unsettled.',
  },
  'trade-off': { name: 'Trade-off', when: 'One seat says no, and another says yes.' },
  conditional: { name: 'Conditional', when: 'A seat sets a condition.' },
  'insufficient-facts': { name: 'Insufficient facts', when: 'No rule could be checked.' },
  proceed: { name: 'Proceed', when: 'Nothing above applies to the facts as they were stated.' },
};

export const POLICY =
  'Rules decide, and models only read and explain. A seat takes the most severe stance among its rules that fired, and a rule that lacks a fact is not checked. The direction is the first of these that fits.';

export const describeRuleSet = ({ name, version, illustrative }: RuleSet): string =>
  `${name}, version ${version}${illustrative ? ' (illustrative)' : ''}`;

/** "Supplier cost increase is more than 7%". */
export function describeCondition(seat: RuleSeat, { field, operator, threshold }: Rule): string {
  const measure = measureOf(seat, field);
  if (!measure) return `${field} ${OPERATORS[operator]} ${String(threshold)}`;
  const value = describeValue(measure, threshold);
  if (measure.type !== 'boolean') return `${measure.label} ${OPERATORS[operator]} ${value}`;
  return `“${measure.label}” is ${String((operator === '==') === threshold)}`;
}
