import { modelsOf } from '../council/casting';
import type { Problem } from '../input/problems';
import { sameText } from '../input/text';
import { NO_MODEL, type ModelName } from '../models/model';
import type { Cast, Lineup, SetUp, Supply } from '../protocols/set-up';
import type { RuleSeat, RuleSet } from '../rules/rule-set';
import { SHIPPED_RULE_SETS } from '../rules/shipped';

export interface RuleCast {
  set: RuleSet;
  seats: RuleSeat[];
  model?: ModelName;
}

/** A workspace's own version of a shipped set takes its place. */
export function ruleSetsIn({ ruleSets = [] }: Pick<Supply, 'ruleSets'>): RuleSet[] {
  return [...new Map([...SHIPPED_RULE_SETS, ...ruleSets].map((set) => [set.id, set])).values()];
}

const named = <T extends { id: string; name: string }>(items: readonly T[], typed: string) =>
  items.find(({ id }) => sameText(id, typed)) ?? items.find(({ name }) => sameText(name, typed));

const notAmong = (items: readonly { id: string }[], typed: string) =>
  `must be one of ${items.map(({ id }) => id).join(', ')}, not “${typed}”`;

/** The rule seats that a council asks for, if it asks for any and they can be found. */
export function castRules(
  lineup: Pick<Lineup, 'rules' | 'model' | 'seats'> & { protocol: SetUp },
  { seats, chair }: Cast,
  supply: Partial<Supply>,
): { cast?: RuleCast; problems: Problem[] } {
  const { rules = {}, protocol } = lineup;
  const asked = rules.set ?? protocol.ruleSet;
  if (asked === undefined) return { problems: [] };

  const sets = ruleSetsIn(supply);
  const set = typeof asked === 'string' ? named(sets, asked) : asked;
  if (!set)
    return {
      problems: [
        {
          field: 'rules.set',
          message: notAmong(sets, typeof asked === 'string' ? asked : asked.id),
        },
      ],
    };

  const problems = (rules.seats ?? []).flatMap((typed, at) => {
    const seat = named(set.seats, typed);
    const message = seat
      ? `“${seat.name}” is switched off in ${set.name}`
      : notAmong(set.seats, typed);
    return seat?.enabled ? [] : { field: `rules.seats[${at}]`, message };
  });
  const isChosen = (seat: RuleSeat) =>
    rules.seats?.some((typed) => named(set.seats, typed) === seat) ?? true;
  // No text goes to a provider that the council did not name, unless it left its models open.
  const open = lineup.seats ? undefined : supply.defaultModels?.[0];
  const reader = rules.model ?? lineup.model ?? modelsOf([chair, ...seats])[0] ?? open;
  const model = reader === NO_MODEL ? undefined : reader;
  return {
    cast: { set, seats: set.seats.filter((seat) => seat.enabled && isChosen(seat)), model },
    problems,
  };
}
