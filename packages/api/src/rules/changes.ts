import { isDeepStrictEqual } from 'node:util';
import {
  describeCondition,
  describeValue,
  formatCount,
  measureOf,
  measuresOf,
  plural,
  STANCES,
  type Rule,
  type RuleSeat,
  type RuleSet,
} from '@council/engine';

/** How one version of a set differs from another, a sentence for each difference. */

/** An import can change every rule at once. Both versions are kept whole in any case. */
const MOST_CHANGES = 100;

const ifChanged = (before: unknown, after: unknown, words: string): string[] =>
  isDeepStrictEqual(before, after) ? [] : [words];

interface Wording<Item> {
  what: string;
  name: (item: Item) => string;
  changed?: (before: Item, after: Item) => string[];
}

function ofList<Item extends { id: string }>(
  before: readonly Item[],
  after: readonly Item[],
  { what, name, changed }: Wording<Item>,
): string[] {
  const twin = (among: readonly Item[], { id }: Item) => among.find((one) => one.id === id);
  const kept = (items: readonly Item[], among: readonly Item[]) =>
    items.filter((item) => twin(among, item)).map(({ id }) => id);
  return [
    ...after.flatMap((item) => {
      const old = twin(before, item);
      if (!old) return `Added the ${what} ${name(item)}.`;
      return changed?.(old, item) ?? ifChanged(old, item, `Changed the ${what} ${name(item)}.`);
    }),
    ...before.filter((old) => !twin(after, old)).map((old) => `Deleted the ${what} ${name(old)}.`),
    ...ifChanged(kept(before, after), kept(after, before), `Reordered the ${what}s.`),
  ];
}

const inFull = (seat: RuleSeat, rule: Rule) =>
  `“${describeCondition(seat, rule)}” (${STANCES[rule.stance]})`;

function ofRule(was: RuleSeat, before: Rule, seat: RuleSeat, after: Rule): string[] {
  const measure = measureOf(seat, after.field);
  const isSameTest = before.field === after.field && before.operator === after.operator;
  const condition = `“${describeCondition(seat, after)}”`;
  const test =
    measure && isSameTest
      ? ifChanged(
          before.threshold,
          after.threshold,
          `Moved the threshold of “${describeCondition(was, before)}” to ${describeValue(measure, after.threshold)}.`,
        )
      : [`Changed “${describeCondition(was, before)}” to ${condition}.`];
  return [
    ...test,
    ...ifChanged(
      before.stance,
      after.stance,
      `Changed the stance of ${condition} from ${STANCES[before.stance]} to ${STANCES[after.stance]}.`,
    ),
    ...ifChanged(
      before.description,
      after.description,
      `Described ${condition} as “${after.description}”`,
    ),
  ];
}

function ofSeat(before: RuleSeat, after: RuleSeat): string[] {
  return [
    ...ifChanged(before.name, after.name, `Renamed from ${before.name}.`),
    ...ifChanged(before.enabled, after.enabled, `Switched ${after.enabled ? 'on' : 'off'}.`),
    ...ofList(before.rules, after.rules, {
      what: 'rule',
      name: (rule) => inFull(after.rules.includes(rule) ? after : before, rule),
      changed: (old, rule) => ofRule(before, old, after, rule),
    }),
    ...ofList(measuresOf(before), measuresOf(after), {
      what: 'field',
      name: ({ label }) => `“${label}”`,
    }),
    ...ifChanged(before.charter, after.charter, 'Reworded the charter.'),
    ...ifChanged(before.narration, after.narration, 'Reworded the narration notes.'),
  ].map((change) => `${after.name}: ${change}`);
}

function ofSet(before: RuleSet, after: RuleSet): string[] {
  const marked = after.illustrative ? 'illustrative' : 'the team’s own policy';
  return [
    ...ifChanged(before.name, after.name, `Renamed the set from ${before.name}.`),
    ...ofList(before.seats, after.seats, {
      what: 'seat',
      name: ({ name, rules }) => `${name}, with ${plural(rules.length, 'rule')}`,
      changed: ofSeat,
    }),
    ...ifChanged(before.illustrative, after.illustrative, `Marked the thresholds as ${marked}.`),
    ...ifChanged(before.description, after.description, 'Reworded the description.'),
    ...ifChanged(before.persona, after.persona, 'Reworded the chief of staff’s persona.'),
    ...ifChanged(before.assumptions, after.assumptions, 'Changed the assumptions.'),
    ...ifChanged(before.leftOut, after.leftOut, 'Changed the matters left out.'),
    ...ofList(before.scenarios, after.scenarios, {
      what: 'scenario',
      name: ({ name }) => `“${name}”`,
    }),
  ];
}

/** None, if the two differ only in their version. */
export function changesBetween(before: RuleSet | undefined, after: RuleSet): string[] {
  if (!before) {
    const rules = after.seats.flatMap((seat) => seat.rules).length;
    return [
      `Added the set, with ${plural(after.seats.length, 'seat')} and ${plural(rules, 'rule')}.`,
    ];
  }
  const changes = ofSet(before, after);
  const more = changes.length - MOST_CHANGES;
  return more > 0 ? [...changes.slice(0, MOST_CHANGES), `And ${formatCount(more)} more.`] : changes;
}
