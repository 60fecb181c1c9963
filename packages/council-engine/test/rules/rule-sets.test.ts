import { describe, expect, test } from 'vitest';
import { breachesOf, describeCondition, describeProblems, parseRuleSet } from '../../src';
import { BACK_OFFICE, edited, tried } from './sets';

const HIRING = {
  id: 'hiring',
  name: 'Hiring',
  seats: [
    {
      id: 'people',
      name: 'People',
      fields: [
        { id: 'salary', label: 'Salary', type: 'money' },
        { id: 'band.top', label: 'Top of the band', type: 'money' },
        { id: 'level', label: 'Level', type: 'choice', choices: ['junior', 'senior'] },
      ],
      derived: [
        {
          id: 'of_band',
          label: 'Salary against the band',
          type: 'ratio',
          expression: 'salary / band.top',
        },
      ],
      rules: [
        {
          id: 'over',
          description: 'It is over the band.',
          field: 'of_band',
          operator: '>',
          threshold: '110%',
          stance: 'blocker',
        },
      ],
    },
  ],
};

const refusalOf = (change) => {
  try {
    return parseRuleSet(edited(({ seats: [seat] }) => change(seat), HIRING));
  } catch (error) {
    return error.message;
  }
};

describe('a set for a new domain', () => {
  const set = parseRuleSet(HIRING);
  const [seat] = set.seats;

  test('needs no code, and reads in plain English', () => {
    expect(describeCondition(seat, seat.rules[0])).toBe('Salary against the band is more than 1.1');
    expect(tried({ salary: '£111k', band: { top: '100k' } }, { set }).direction).toBe('blocked');
    expect(tried({ salary: '£110k', band: { top: '100k' } }, { set }).direction).toBe('proceed');
  });

  test('leaves a rule unchecked when its value cannot be worked out', () => {
    expect(tried({ salary: 1, band: { top: 0 } }, { set }).direction).toBe('insufficient-facts');
  });

  test('comes back whole from its JSON', () => {
    expect(parseRuleSet(JSON.parse(JSON.stringify(set)))).toEqual(set);
  });
});

test.each([
  ['salery / band.top', 'uses “salery”, which is no field'],
  ['of_band + 1', 'uses “of_band”'],
  ['salary +', 'cannot be read: at character 8'],
  ['salary > 1', 'gives a yes or no, not a number'],
  ['salary > 1 ? 1 : level', 'two results of one kind'],
  ["level == 'seniour' ? 1 : 0", 'compares junior, senior with seniour, which never match'],
  ['true ? 1 : salary + level', '“+” takes a number and a number'],
  ['min(salary)', '“min” takes a number and a number'],
  ['size([1, 2].map(x, x))', 'may use only'],
  ["level.matches('(a+)+') ? 1 : 0", 'may use only'],
  ['constructor', 'uses “constructor”'],
])('the expression %s is refused when the set is saved', (expression, why) => {
  const message = refusalOf((seat) => (seat.derived[0].expression = expression));
  expect(message).toMatch(/^seats\[0\]\.derived\[0\]\.expression: /);
  expect(message).toContain(why);
});

test.each([
  [
    (seat) => (seat.rules[0].field = 'bonus'),
    'rules[0].field: “bonus” is no field or derived value of People',
  ],
  [(seat) => (seat.rules[0].threshold = 'high'), 'rules[0].threshold: must be one ratio'],
  [
    (seat) => (seat.rules[0].stance = 'veto'),
    'rules[0].stance: must be one of blocker, no, conditional, yes',
  ],
  [(seat) => (seat.rules[0].condition = 'true'), 'rules[0].condition: is not a known field'],
  [
    (seat) => Object.assign(seat.rules[0], { field: 'level', threshold: 'junior' }),
    'rules[0].operator: must be == or != for Level',
  ],
  [(seat) => seat.rules.push(seat.rules[0]), 'rules[1].id: “over” is used twice'],
  [(seat) => (seat.fields[2].id = 'package'), 'fields[2].id: “package” is a reserved word'],
  [
    (seat) => (seat.fields[2].label = 'salary'),
    'fields[2].label: “salary” also names another field',
  ],
  [(seat) => (seat.fields[2].choices = ['junior']), 'fields[2].choices: must list at least 2'],
  [(seat) => (seat.enabled = false), 'seats: must have one that is switched on'],
])('a fault is named: %#', (change, message) => {
  expect(refusalOf(change)).toContain(message);
});

describe('a shipped set', () => {
  const breaches = (change) => describeProblems(breachesOf(edited(({ seats }) => change(seats))));

  test('can have its thresholds, stances and words changed, seats switched off, and rules added', () => {
    expect(
      breaches(([finance, delivery, , operations]) => {
        Object.assign(finance.rules[0], { threshold: 20, stance: 'blocker', description: 'Dear.' });
        finance.rules.push({ ...finance.rules[1], id: 'ours', operator: '<' });
        finance.narration = 'Be brief.';
        delivery.enabled = false;
        operations.rules[0].threshold = 110;
      }),
    ).toBe('');
    expect(breachesOf({ ...BACK_OFFICE, id: 'a-copy', seats: [] })).toEqual([]);
  });

  test.each([
    [
      ([seat]) => (seat.rules[0].operator = '<'),
      'seats[0].rules[0].operator: cannot be changed in a shipped rule',
    ],
    [([seat]) => (seat.rules[0].field = 'margin_erosion_pts'), 'rules[0].field: cannot be changed'],
    [([seat]) => seat.rules.pop(), 'must keep “finance-pace”: a shipped rule cannot be deleted'],
    [
      ([seat]) => (seat.derived[0].expression = '-1'),
      'must keep “forecast_over_pace_pts” as it shipped',
    ],
    [
      (seats) => (seats[3].rules[0].stance = 'yes'),
      'seats[3].rules[0].stance: cannot be changed in a shipped blocker',
    ],
    [
      (seats) => (seats[3].rules[3].threshold = true),
      'rules[3].threshold: cannot be changed in a shipped blocker',
    ],
    [(seats) => seats.pop(), 'must keep Operations, which can be switched off instead'],
  ])('keeps what protects it: %#', (change, message) => {
    expect(breaches(change)).toContain(message);
  });
});
