import { evaluate, namesIn } from './expression';
import type { Values } from './facts';
import type { Check, Findings } from './findings';
import { Stance, type Rule, type RuleSeat, type Value } from './rule-set';
import { trippedBy } from './tripwires';

/** The facts that a field or a derived value rests on. */
function restsOn(seat: RuleSeat, id: string): string[] {
  const needed = new Set([id]);
  for (const derived of seat.derived.toReversed()) {
    if (needed.has(derived.id)) for (const name of namesIn(derived.expression)) needed.add(name);
  }
  return seat.fields.map((field) => field.id).filter((field) => needed.has(field));
}

function withDerived({ derived }: RuleSeat, facts: Values): Values {
  const values = new Map(facts);
  for (const { id, expression } of derived) {
    const value = evaluate(expression, values);
    if (value !== undefined) values.set(id, value);
  }
  return values;
}

/** Nothing, when the rule cannot be checked. Neither side is ever spliced into the expression. */
function fires({ field, operator, threshold }: Rule, values: Values): Value | undefined {
  const value = values.get(field);
  if (value === undefined) return undefined;
  return evaluate(`value ${operator} threshold`, new Map(Object.entries({ value, threshold })));
}

/** Every rule of a seat against the stated facts. The proposal's text is only searched for tripwires. */
export function checkSeat(seat: RuleSeat, facts: Values, proposal: string): Check {
  const values = withDerived(seat, facts);
  const giving = (result?: boolean) => seat.rules.filter((rule) => fires(rule, values) === result);
  const [fired, passed, unchecked] = [giving(true), giving(false), giving(undefined)];

  const missing = seat.fields.flatMap((field) => {
    const waiting = unchecked.filter((rule) => restsOn(seat, rule.field).includes(field.id));
    if (facts.has(field.id) || waiting.length === 0) return [];
    const blocks = waiting.some(({ stance }) => stance === 'blocker');
    return { field: field.id, blocks, unclear: trippedBy(field, proposal) !== undefined };
  });
  const idsOf = (rules: Rule[]) => rules.map(({ id }) => id);
  const findings: Findings = {
    stance: Stance.options.find((one) => fired.some(({ stance }) => stance === one)) ?? null,
    fired: idsOf(fired),
    passed: idsOf(passed),
    unchecked: idsOf(unchecked),
    missing,
  };
  const derived = [...values].filter(([id]) => seat.derived.some((one) => one.id === id));
  return { findings, derived: Object.fromEntries(derived) };
}
