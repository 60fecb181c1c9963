import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  describeProblems,
  describeValue,
  fieldsOf,
  quotedWords,
  readFacts,
  readValue,
} from '../../src';
import { readLines, verify } from '../../src/rules/evidence';
import { BACK_OFFICE, LAUNCH } from './sets';

const FIELDS = [...fieldsOf(BACK_OFFICE), ...fieldsOf(LAUNCH)];
const IDS = {
  percent: 'supplier_cost_increase_pct',
  points: 'margin_erosion_pts',
  money: 'revenue_value',
  ratio: 'savings_delivery_ratio',
  month: 'fy_month_elapsed',
  days: 'retention_days',
  flag: 'supplier_sla_in_place',
  rag: 'reported_rag_before',
};
const field = (kind) => FIELDS.find(({ id }) => id === IDS[kind]);

describe('a typed fact', () => {
  test.each([
    ['percent', 15, ['15%', ' +15 % ', '15', '15 per cent', 'fifteen percent', '15.']],
    ['percent', -5, ['-5%', '−5%', '– 5']],
    ['percent', 7.5, ['7.5%', '7,5 %']],
    ['percent', 0, [0, '0%', '-0', 'zero']],
    ['points', 3, ['3 pts', '3pp', '3 percentage points', '3%']],
    [
      'money',
      420_000,
      [
        '£420k',
        '420K',
        '420,000',
        '$420 000',
        '420\u00a0000 €',
        'GBP 420,000',
        '£0.42m',
        '4,20,000',
      ],
    ],
    ['money', 1_200, ['1,200', '€1.200,00', '1.2k', '1200 dollars']],
    ['money', 1_200_000, ['1.200.000', '£1.2 million']],
    ['ratio', 0.95, [0.95, '95%', '0,95', '.95']],
    ['ratio', 0.07, ['7%']],
    ['days', 365, ['365 days', 'three hundred and sixty-five']],
    ['flag', true, [true, 'yes', 'Yes.', 'Y', 'TRUE', 1]],
    ['flag', false, [false, 'no', 'NO', 0]],
    ['rag', 'amber', ['Amber', ' AMBER ']],
  ])('for a %s means %s', (kind, value, spellings) => {
    for (const typed of spellings)
      expect([typed, readValue(field(kind), typed)]).toEqual([typed, { value }]);
  });

  test.each([
    ['ratio', 95, '95 is ambiguous: write 95% or 0.95'],
    ['money', '€1.200', '“1.200” is ambiguous'],
    ['days', '15m', '“15m” is ambiguous'],
    ['percent', '15-20%', 'must be one percentage, such as 15%, not “15-20%”'],
    ['percent', 'about 15', 'not “about 15”'],
    ['percent', '<15', 'not “<15”'],
    ['percent', '£15', 'not “£15”'],
    ['percent', '1e3', 'not “1e3”'],
    ['percent', '1.2.3', 'not “1.2.3”'],
    ['percent', true, 'not “true”'],
    ['money', '15%', 'must be one amount'],
    ['days', '2 years', 'must be one number'],
    ['month', 13, 'must be at most 12, not 13'],
    ['flag', 'probably', 'must be yes or no, not “probably”'],
    ['rag', 'orange', 'must be one of red, amber, green'],
  ])('for a %s is not guessed from %s', (kind, typed, problem) => {
    expect(readValue(field(kind), typed).problem).toContain(problem);
  });

  test('reads back from the way that it is shown', () => {
    const kinds = fc.constantFrom('percent', 'points', 'money', 'ratio', 'days');
    fc.assert(
      fc.property(kinds, fc.nat(1e9), fc.constantFrom(1, 100), (kind, whole, part) => {
        const value = (kind === 'ratio' ? whole % 500 : whole) / (kind === 'ratio' ? 100 : part);
        expect(readValue(field(kind), describeValue(field(kind), value))).toEqual({ value });
      }),
      { seed: 7 },
    );
  });

  test('goes by its id or its label, flat or nested, and zero and false are stated', () => {
    const written = {
      'Supplier Cost Increase': 0,
      'Supplier-SLA-in-place': false,
      tolerance_variances_pct: { Cost: '15%' },
      'tolerance_variances_pct.time': ' ',
    };
    expect(readFacts(BACK_OFFICE, written)).toEqual({
      problems: [],
      facts: [
        { field: IDS.percent, value: 0 },
        { field: IDS.flag, value: false },
        { field: 'tolerance_variances_pct.cost', value: 15 },
        { field: 'tolerance_variances_pct.time', value: null },
      ],
    });
  });

  test('is named when it is unknown, unreadable or given twice', () => {
    const written = {
      license_provisioned: 'no',
      revenue_value: 'lots',
      is_resourced: 'y',
      'Is resourced': 'n',
    };
    expect(describeProblems(readFacts(BACK_OFFICE, written).problems).split('\n')).toEqual([
      'facts.license_provisioned: is not a field of Back office, which has licence_provisioned_for_new_date and others',
      'facts.revenue_value: must be one amount, such as £420k or 420,000, not “lots”',
      'facts.Is resourced: is given twice',
    ]);
  });
});

describe('a fact that a model reads', () => {
  function outcome(kind, brief, quote, value) {
    const { facts, rejected } = verify(FIELDS, brief, [{ field: IDS[kind], quote, value }]);
    return facts[0]?.value ?? rejected[0].why;
  }

  test.each([
    ['money', 'It carries £420k of revenue.', '£420k of revenue', '420000', 420_000],
    ['money', 'About 1.2 million is at stake.', '1.2 million', '£1,200,000', 1_200_000],
    ['percent', 'They want fifteen per cent more.', 'fifteen per cent more', '15', 15],
    ['percent', 'A twenty-five percent rise.', 'twenty-five percent', '25%', 25],
    ['percent', 'The price falls by 6%.', 'falls by 6%', '-6', -6],
    ['percent', 'The price is **15%**\nhigher.', '“is 15% higher”', '15', 15],
    ['ratio', 'Savings are at 95% of plan.', '95% of plan', '0.95', 0.95],
    ['month', 'We are in the sixth month.', 'the sixth month', '6', 6],
    ['month', 'In month 6, 60% is spent.', 'month 6', '6', 6],
    ['month', 'By month 6 100% is spent.', 'month 6', '6', 6],
    ['flag', 'We have no SLA.', 'no SLA', 'no', false],
  ])('is kept as a %s from “%s”', (kind, brief, quote, value, kept) => {
    expect(outcome(kind, brief, quote, value)).toBe(kept);
  });

  test.each([
    ['flag', 'The supplier is new.', 'An SLA is in place', 'yes', 'no-quote'],
    ['flag', 'The supplier is new.', '', 'yes', 'no-quote'],
    ['flag', 'The supplier is new.', '.', 'yes', 'no-quote'],
    ['percent', 'They want 15% more.', 'They want 15% more.', '5', 'no-number'],
    ['percent', 'They want 15% more.', '5% more', '5', 'no-number'],
    ['percent', 'They want 7.5% more.', 'want 7', '7', 'no-number'],
    ['percent', 'A twenty-five percent rise.', 'twenty', '20', 'no-number'],
    ['percent', 'They want more, but only 3 weeks.', 'They want more', '3', 'no-number'],
    ['percent', 'A third-party rise.', 'third-party', '3', 'no-number'],
    ['money', 'It carries £420k.', '£420', '420', 'no-number'],
    ['ratio', 'Savings are at 0.95% of plan.', '0.95%', '0.95', 'no-number'],
    ['rag', 'It is orange.', 'orange', 'orange', 'bad-value'],
  ])('is dropped as a %s from “%s” on the quote “%s”', (kind, brief, quote, value, why) => {
    expect(outcome(kind, brief, quote, value)).toBe(why);
  });

  test('is dropped when it is read two ways', () => {
    const claims = ['4%', '15%'].map((value) => ({ field: IDS.percent, quote: value, value }));
    expect(verify(FIELDS, 'First 4%, then 15%.', claims)).toEqual({
      facts: [],
      rejected: [{ field: IDS.percent, why: 'two-values' }],
    });
  });
});

test('with no model, a fact is read only from a line that names it', () => {
  const brief = [
    'The supplier cost increase is modest, and margin erosion is 2.',
    '- **Supplier cost increase:** 15%',
    '| Savings delivered against plan | 95% |',
    'supplier_sla_in_place = No',
    '> Reported status before: it depends',
  ].join('\n');
  const { facts, rejected } = readLines(FIELDS, brief);
  expect(facts.map(({ field, value }) => [field, value])).toEqual([
    [IDS.percent, 15],
    [IDS.ratio, 0.95],
    [IDS.flag, false],
  ]);
  expect(rejected).toEqual([{ field: IDS.rag, why: 'bad-value' }]);
});

test.each([
  ['early for **15% more', 'early for 15% more'],
  ['15% more**, and\n_no_ `SLA`', '15% more, and no SLA'],
  ['max_rows is 3*4, or 2 * 6', 'max_rows is 3*4, or 2 * 6'],
])('the quote %j is shown without its emphasis', (quote, shown) => {
  expect(quotedWords(quote)).toBe(shown);
});
