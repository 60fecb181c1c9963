import { plural } from '../input/text';
import type { Fact } from './facts';
import type { Check } from './findings';
import { measureOf, Stance, type FactField, type Rule, type RuleSeat } from './rule-set';
import { describeValue } from './values';
import { describeCondition, STANCES } from './wording';

export interface FiredRule extends Rule {
  /** "Supplier cost increase is more than 7%". */
  condition: string;
  /** The value that tripped it, unless that is only a yes or a no. */
  actual?: string;
}

/** A seat's check in plain English, for the room, the exports and the editor alike. */
export interface Card<Stated extends Fact = Fact> {
  name: string;
  stance: Stance | null;
  /** Its stance; or without one, that all was checked, or how much was not. */
  verdict: string;
  /** The most severe first. */
  fired: FiredRule[];
  unchecked: number;
  stated: { field: FactField; fact: Stated; shown: string }[];
  missing: { field: FactField; blocks: boolean; unclear: boolean }[];
}

export function statedOf<Stated extends Fact>(
  { fields }: { fields: readonly FactField[] },
  facts: readonly Stated[],
): Card<Stated>['stated'] {
  return fields.flatMap((field) => {
    const fact = facts.find((one) => one.field === field.id);
    return fact && fact.value !== null
      ? { field, fact, shown: describeValue(field, fact.value) }
      : [];
  });
}

export function cardOf<Stated extends Fact>(
  seat: RuleSeat,
  { findings, derived }: Check,
  facts: readonly Stated[],
): Card<Stated> {
  const fired = seat.rules
    .filter(({ id }) => findings.fired.includes(id))
    .map((rule) => {
      const measure = measureOf(seat, rule.field);
      const value = facts.find(({ field }) => field === rule.field)?.value ?? derived[rule.field];
      const isTold = measure && value !== undefined && typeof value !== 'boolean';
      return {
        ...rule,
        condition: describeCondition(seat, rule),
        actual: isTold ? describeValue(measure, value) : undefined,
      };
    });
  return {
    name: seat.name,
    stance: findings.stance,
    verdict: findings.stance ? STANCES[findings.stance] : untripped(findings),
    fired: Stance.options.flatMap((stance) => fired.filter((rule) => rule.stance === stance)),
    unchecked: findings.unchecked.length,
    stated: statedOf(seat, facts),
    missing: findings.missing.flatMap((lack) => {
      const field = seat.fields.find(({ id }) => id === lack.field);
      return field ? { ...lack, field } : [];
    }),
  };
}

function untripped({ passed, unchecked }: Check['findings']): string {
  if (unchecked.length === 0) return 'All rules checked, none tripped';
  if (passed.length === 0) return 'No rule could be checked';
  return `None tripped, but ${plural(unchecked.length, 'rule')} could not be checked`;
}

/** "The supplier’s price rises too far. Supplier cost increase is more than 7%: it is 15%." */
export function describeFired({ description, condition, actual }: FiredRule): string {
  const sentence = /[.!?]$/.test(description) ? description : `${description}.`;
  return actual ? `${sentence} ${condition}: it is ${actual}.` : sentence;
}

export const blockersOn = ({ fired }: Card): string =>
  fired
    .filter(({ stance }) => stance === 'blocker')
    .map((rule) => describeFired({ ...rule, actual: undefined }))
    .join(' ');

/** Names a fact that is not known. Alone, a yes-or-no field's label would say that it is so. */
export function describeUnknown({ type, label }: FactField): string {
  if (type !== 'boolean' || label.endsWith('?')) return label;
  return `Whether ${label.replace(/^\p{Lu}(?!\S*\p{Lu})/u, (initial) => initial.toLowerCase())}`;
}

export const unknownsIn = (items: readonly { field: FactField }[]): string =>
  items.map(({ field }) => describeUnknown(field)).join('; ');

/** As plain text, a line for the verdict and one for each finding. */
export function linesOf({ verdict, fired, missing }: Card): string[] {
  const listed = (title: string, unclear: boolean) => {
    const fields = missing.filter((one) => one.unclear === unclear);
    return fields.length > 0 ? [`${title}: ${unknownsIn(fields)}.`] : [];
  };
  return [
    `${verdict}.`,
    ...fired.map((rule) => `${STANCES[rule.stance]}: ${describeFired(rule)}`),
    ...listed('Unclear', true),
    ...listed('Not stated', false),
  ];
}
