import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldsOf, parseRuleSet, SHIPPED_RULE_SETS } from '../../src';
import { BACK_OFFICE, edited, LAUNCH, SUPPLIER, tried } from './sets';

const [B, N, C, Y, _] = ['blocker', 'no', 'conditional', 'yes', null];
const variance = (name) => `tolerance_variances_pct.${name}`;

/** Seat, field and line, then the stance just below the line, on it, and just above. */
const LINES = [
  ['Finance', 'supplier_cost_increase_pct', 7, _, _, N],
  ['Finance', 'margin_erosion_pts', 5, _, _, N],
  ['Finance', 'budget_forecast_utilisation_pct', 105, _, _, N],
  ...['cost', 'time', 'risk'].flatMap((name) => [
    ['PMO', variance(name), 10, _, _, C],
    ['PMO', variance(name), 20, C, C, N],
  ]),
  ['PMO', variance('scope'), 5, _, _, C],
  ['PMO', variance('scope'), 10, C, C, N],
  ['PMO', variance('quality'), -5, C, _, _],
  ['PMO', variance('quality'), -10, N, C, C],
  ['PMO', variance('benefit'), -10, C, _, _],
  ['PMO', variance('benefit'), -20, N, C, C],
  ['Operations', 'capacity_utilisation_pct_if_accepted', 90, _, C, C],
  ['Operations', 'capacity_utilisation_pct_if_accepted', 100, C, B, B],
  ['Operations', 'third_party_spend_pct_of_budget', 95, _, C, C],
  ['Operations', 'third_party_spend_pct_of_budget', 100, C, B, B],
  ['Operations', 'savings_delivery_ratio', 0.9, C, _, _],
  ['Operations', 'savings_delivery_ratio', 0.7, B, C, C],

  ['Security', 'open_critical_vulnerabilities', 0, _, _, B],
  ['Security', 'open_high_vulnerabilities', 0, _, _, C],
  ['Security', 'open_high_vulnerabilities', 3, C, C, N],
  ['Security', 'days_since_penetration_test', 365, _, _, C],
  ['Privacy', 'retention_days', 730, _, _, C],
  ['Reliability', 'error_budget_remaining_pct', 10, N, C, C],
  ['Reliability', 'error_budget_remaining_pct', 25, C, _, _],
  ['Reliability', 'load_tested_pct_of_peak', 100, N, C, C],
  ['Reliability', 'load_tested_pct_of_peak', 150, C, _, _],
  ['Reliability', 'load_tested_pct_of_peak', 200, _, Y, Y],
  ['Support', 'agents_trained_pct', 50, N, C, C],
  ['Support', 'agents_trained_pct', 90, C, _, _],
  ['Support', 'expected_ticket_increase_pct', 20, _, _, C],
  ['Support', 'beta_satisfaction_pct', 85, _, Y, Y],
];

const setOf = (seat) =>
  SHIPPED_RULE_SETS.find(({ seats }) => seats.some(({ name }) => name === seat));
const stanceOf = (seat, facts) => tried(facts, { set: setOf(seat) }).stances[seat];
const around = (line) => [line - 0.001, line, line + 0.001];

describe('a threshold', () => {
  test.each(LINES)(
    'of %s on %s at %d holds below, on and above',
    (seat, field, line, ...stances) => {
      // A count cannot be below zero.
      const values = around(line).map((value) => (line === 0 ? Math.max(0, value) : value));
      expect(values.map((value) => stanceOf(seat, { [field]: value }))).toEqual(stances);
    },
  );

  test('is in the table above, for every shipped rule on a stated number', () => {
    const untested = SHIPPED_RULE_SETS.flatMap(({ seats }) => seats)
      .flatMap(({ rules, fields }) =>
        rules.filter((rule) => fields.some(({ id }) => id === rule.field)),
      )
      .filter(({ threshold }) => typeof threshold === 'number')
      .filter(
        ({ field, threshold }) => !LINES.some(([, id, line]) => id === field && line === threshold),
      );
    expect(untested).toEqual([]);
  });

  test.each([
    [1, 78],
    [2, 80],
    [6, 88],
    [11, 98],
    [12, 100],
  ])('on the forecast in month %i is %i', (month, line) => {
    const at = (forecast) =>
      stanceOf('Finance', { budget_forecast_utilisation_pct: forecast, fy_month_elapsed: month });
    expect(around(line).map(at)).toEqual([_, C, C]);
  });

  test('is met exactly, whatever binary fractions make of the sum', () => {
    expect(
      stanceOf('Finance', { budget_forecast_utilisation_pct: 88.2, fy_month_elapsed: 6.1 }),
    ).toBe(C);
    expect(stanceOf('Operations', { savings_delivery_ratio: '70%' })).toBe(C);
  });
});

test.each([
  ['PMO', { is_contract_variation: true }, C],
  ['PMO', { continued_business_case_justified: false }, N],
  ['Operations', { licence_provisioned_for_new_date: false }, B],
  ['Operations', { supplier_sla_in_place: false }, B],
  ['Security', { security_review_done: false }, N],
  ['Privacy', { deletion_supported: false }, N],
  ['Reliability', { rollback_tested: false }, B],
  ['Reliability', { on_call_staffed: false }, N],
  ['Support', { help_articles_published: false }, C],
])('%s on %o is %s, and on the opposite nothing', (seat, facts, stance) => {
  const [[field, value]] = Object.entries(facts);
  expect([stanceOf(seat, facts), stanceOf(seat, { [field]: !value })]).toEqual([stance, _]);
});

test('Privacy blocks only new personal data that has no assessment', () => {
  const on = (collects, assessed) =>
    stanceOf('Privacy', {
      collects_new_personal_data: collects,
      privacy_assessment_done: assessed,
    });
  expect([on(true, false), on(true, true), on(false, false)]).toEqual([B, _, _]);
});

describe('Delivery', () => {
  const ALL = {
    is_resourced: true,
    is_on_critical_path: true,
    is_revenue_tagged: true,
    revenue_value: 1_000,
  };

  test.each([
    ['amber', 'green', {}, Y],
    ['red', 'green', {}, Y],
    ['amber', 'green', { revenue_value: 0.01 }, Y],
    ['amber', 'green', { revenue_value: 0 }, C],
    ['amber', 'green', { is_resourced: false }, C],
    ['amber', 'green', { is_on_critical_path: false }, C],
    ['amber', 'green', { is_revenue_tagged: false }, C],
    ['red', 'amber', {}, C],
    ['amber', 'amber', {}, N],
    ['green', 'green', {}, N],
    ['green', 'amber', {}, N],
    ['amber', 'red', {}, N],
  ])('from %s to %s with %o says %s', (before, after, other, stance) => {
    const facts = { ...ALL, reported_rag_before: before, reported_rag_after: after, ...other };
    expect(stanceOf('Delivery', facts)).toBe(stance);
  });

  test('is unchecked without one fact, even one that would not matter', () => {
    const facts = {
      ...ALL,
      is_revenue_tagged: false,
      revenue_value: null,
      reported_rag_before: 'red',
      reported_rag_after: 'red',
    };
    expect(tried(facts).cards[1]).toMatchObject({
      stance: null,
      verdict: 'No rule could be checked',
    });
  });
});

describe('the direction', () => {
  const no = { supplier_cost_increase_pct: 8 };
  const { is_resourced, is_on_critical_path, is_revenue_tagged, revenue_value } = SUPPLIER.facts;
  const yes = {
    is_resourced,
    is_on_critical_path,
    is_revenue_tagged,
    revenue_value,
    reported_rag_before: 'red',
    reported_rag_after: 'green',
  };
  const conditional = { is_contract_variation: true };
  const UNCLEAR = 'It may take overtime.';

  test.each([
    ['blocked', { ...no, ...yes, supplier_sla_in_place: false }, UNCLEAR],
    ['decline', { ...no, ...conditional }, UNCLEAR],
    ['confirm-first', { ...no, ...yes }, UNCLEAR],
    ['confirm-first', {}, UNCLEAR],
    ['trade-off', { ...no, ...yes, ...conditional }, ''],
    ['conditional', { ...yes, ...conditional }, ''],
    ['insufficient-facts', {}, ''],
    ['insufficient-facts', { fy_month_elapsed: 6 }, ''],
    ['proceed', { supplier_cost_increase_pct: 0 }, ''],
    ['proceed', { capacity_utilisation_pct_if_accepted: 0 }, UNCLEAR],
    ['proceed', yes, ''],
  ])('is %s for %o', (direction, facts, brief) => {
    expect(tried(facts, { brief }).direction).toBe(direction);
  });

  test.each([
    ['HEADCOUNT', true],
    ['spare capacities', true],
    ['third party\nspend', true],
    ['two Licenses', true],
    ['the SLAs.', true],
    ['service-levels', true],
    ['cost reductions', true],
    ['Slack', false],
    ['incapacity', false],
    ['licensed', false],
    ['time-saving', false],
  ])('takes “%s” for a tripwire: %s', (brief, trips) => {
    expect(tried({}, { brief }).direction).toBe(trips ? 'confirm-first' : 'insufficient-facts');
  });

  test('ignores a seat that is switched off', () => {
    const set = edited(({ seats }) => (seats[3].enabled = false));
    expect(tried(SUPPLIER.facts, { set }).direction).toBe('trade-off');
  });
});

test('the shipped sets are sound, and each scenario comes out as its name says', () => {
  for (const set of SHIPPED_RULE_SETS) expect(parseRuleSet(set)).toEqual(set);
  const directions = (set) =>
    set.scenarios.map(({ facts, brief }) => tried(facts, { set, brief }).direction);
  expect(directions(BACK_OFFICE)).toEqual(['blocked', 'trade-off', 'confirm-first']);
  expect(directions(LAUNCH)).toEqual(['blocked', 'conditional', 'proceed']);
  expect(tried(SUPPLIER.facts).stances).toEqual({ Finance: N, Delivery: Y, PMO: C, Operations: B });
});

test.each(SHIPPED_RULE_SETS)('in $name, a missing fact never fires a rule', (set) => {
  const valueOf = ({ type, choices, min = -30, max = type === 'ratio' ? 2 : 250 }) => {
    if (type === 'boolean') return fc.boolean();
    return type === 'choice' ? fc.constantFrom(...choices) : fc.integer({ min, max });
  };
  const fields = fieldsOf(set);
  const whole = fc.record(Object.fromEntries(fields.map((field) => [field.id, valueOf(field)])));
  const firedOn = (facts) => tried(facts, { set }).cards.flatMap(({ fired }) => fired);
  /** Worked out from the expressions' text, apart from the engine. */
  const uses = (id, field) => {
    const { expression } =
      set.seats.flatMap(({ derived }) => derived).find((one) => one.id === id) ?? {};
    return id === field || (expression?.match(/[a-z_]+/g) ?? []).some((name) => uses(name, field));
  };

  fc.assert(
    fc.property(whole, fc.subarray(fields.map(({ id }) => id)), (facts, gone) => {
      const fewer = Object.fromEntries(Object.entries(facts).filter(([id]) => !gone.includes(id)));
      const untouched = firedOn(facts).filter(
        (rule) => !gone.some((field) => uses(rule.field, field)),
      );
      expect(firedOn(fewer)).toEqual(untouched);
    }),
    { seed: 5, numRuns: 60 },
  );
});
