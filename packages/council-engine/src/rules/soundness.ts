import type { z } from 'zod';
import { plainWords, problemsOf, report, type Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { requireWithinShape } from '../input/shape';
import { sameText } from '../input/text';
import { namesIn } from './expression';
import { faultIn } from './expression-types';
import { fieldFinder, readFacts } from './facts';
import {
  fieldsOf,
  isNumeric,
  measureOf,
  operatorsFor,
  RuleSet,
  type Measure,
  type Rule,
  type RuleSeat,
} from './rule-set';
import { readValue } from './values';

const under = (path: string, problems: readonly Problem[]): Problem[] =>
  problems.map(({ field, message }) => ({ field: `${path}.${field}`, message }));

const each = <T>(path: string, items: readonly T[], check: (item: T, at: number) => Problem[]) =>
  items.flatMap((item, at) => under(`${path}[${at}]`, check(item, at)));

const problem = (field: string, message: string | false | undefined): Problem[] =>
  message ? [{ field, message }] : [];

/** Gives a problem for each name that it has met before. */
function once() {
  const met: string[] = [];
  return (field: string, name: string) => {
    const again = met.some((other) => sameText(other, name));
    met.push(name);
    return problem(field, again && `“${name}” is used twice`);
  };
}

function ofMeasure({
  id,
  type,
  choices = [],
  min = -Infinity,
  max = Infinity,
}: Measure): Problem[] {
  const isChoice = type === 'choice';
  return [
    ...problem('id', !isName(id) && `“${id}” is a reserved word`),
    ...problem('choices', isChoice && choices.length < 2 && 'must list at least 2'),
    ...problem('choices', !isChoice && choices.length > 0 && 'are only for the type “choice”'),
    ...problem('min', min > max && 'is above “max”'),
  ];
}

function isName(id: string): boolean {
  try {
    return namesIn(id).includes(id);
  } catch {
    return false;
  }
}

function ofRule(seat: RuleSeat, { field, operator, threshold }: Rule): Problem[] {
  const measure = measureOf(seat, field);
  if (!measure) return problem('field', `“${field}” is no field or derived value of ${seat.name}`);
  const read = readValue(measure, threshold);
  const fits = operatorsFor(measure).includes(operator);
  return [
    ...problem('operator', !fits && !isNumeric(measure) && `must be == or != for ${measure.label}`),
    ...problem('threshold', 'problem' in read && read.problem),
  ];
}

function problemsIn(set: RuleSet): Problem[] {
  const [seatIds, seatNames, measureIds, ruleIds, scenarioIds] = [
    once(),
    once(),
    once(),
    once(),
    once(),
  ];
  const fieldNamed = fieldFinder(fieldsOf(set));
  return [
    ...each('seats', set.seats, (seat) => [
      ...seatIds('id', seat.id),
      ...seatNames('name', seat.name),
      ...each('fields', seat.fields, (field) => [
        ...measureIds('id', field.id),
        ...ofMeasure(field),
        ...problem(
          'label',
          (fieldNamed(field.label) ?? field) !== field &&
            `“${field.label}” also names another field`,
        ),
      ]),
      ...each('derived', seat.derived, (value, at) => [
        ...measureIds('id', value.id),
        ...ofMeasure(value),
        ...problem(
          'expression',
          faultIn(value.expression, value, [...seat.fields, ...seat.derived.slice(0, at)]),
        ),
      ]),
      ...each('rules', seat.rules, (rule) => [...ruleIds('id', rule.id), ...ofRule(seat, rule)]),
    ]),
    ...problem(
      'seats',
      set.seats.every(({ enabled }) => !enabled) && 'must have one that is switched on',
    ),
    ...each('scenarios', set.scenarios, ({ id, facts }) => [
      ...scenarioIds('id', id),
      ...readFacts(set, facts).problems,
    ]),
  ];
}

/** A threshold can be written as a fact can, and is kept as its value. */
function withThresholds(seat: RuleSeat): RuleSeat {
  const rules = seat.rules.map((rule) => {
    const measure = measureOf(seat, rule.field);
    const read = measure && readValue(measure, rule.threshold);
    return read && 'value' in read ? { ...rule, threshold: read.value } : rule;
  });
  return { ...seat, rules };
}

/** A rule set whose every rule can be checked. */
export const SoundRuleSet = RuleSet.transform((set, context: z.RefinementCtx) => {
  report(problemsIn(set), context);
  return { ...set, seats: set.seats.map(withThresholds) };
});

/** Refuses a bad set with each of its problems, in plain words. */
export function parseRuleSet(input: unknown): RuleSet {
  requireWithinShape(input);
  const parsed = SoundRuleSet.safeParse(input, { error: plainWords, reportInput: true });
  if (!parsed.success) throw Refusal.badInput(...problemsOf(parsed.error));
  return parsed.data;
}
