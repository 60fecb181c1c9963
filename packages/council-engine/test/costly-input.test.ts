import { beforeDeadline } from '@council/testing/properties';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  asPlainMarkdown,
  CouncilFile,
  isTooTangled,
  LIMITS,
  linesOnFile,
  parseCouncilFile,
  parseRuleSet,
  parseSignedLog,
  parseYaml,
  problemsOf,
  quotedWords,
  shapeProblem,
} from '../src';
import { paragraph } from '../src/exports/nodes';
import { findQuote } from '../src/input/quotes';
import { readReply, spokenSoFar } from '../src/models/reply';
import { readLines } from '../src/rules/evidence';
import { RULE_LIMITS } from '../src/rules/rule-set';
import { trippedBy } from '../src/rules/tripwires';

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const times = (length, item) => Array.from({ length }, (_, index) => item(index));

describe('input of any kind', () => {
  const read = (facts) => () => parseCouncilFile({ question: 'Do we?', facts });

  test.each([
    ['is nested more than 32 deep', JSON.parse(nested(100_000))],
    ['facts.cost: has more than 1,000 items', { cost: Array(1_001).fill(1) }],
    ['there are more than 50,000 values in all', Array(51).fill(Array(1_000).fill(1))],
    ['facts: has a field whose name is over 500 characters', { ['a'.repeat(501)]: 1 }],
  ])('is refused by its shape before it is checked: %s', (words, facts) => {
    expect(read(facts)).toThrow(words);
    expect(() => parseRuleSet({ facts })).toThrow(words);
  });

  test('may be at each of those limits', () => {
    const atLimits = [JSON.parse(nested(32)), Array(1_000).fill(1), { ['a'.repeat(500)]: 1 }];
    expect(atLimits.map((input) => shapeProblem(input))).toEqual([undefined, undefined, undefined]);
  });

  test('may be the largest rule set', () => {
    const words = Array(LIMITS.options).fill('a');
    const measure = { id: 'a', label: 'a', type: 'a', unit: 'a', choices: words };
    const field = { ...measure, hint: 'a', min: 1, max: 1, tripwires: words };
    const rule = { id: 1, description: 1, field: 1, operator: 1, threshold: 1, stance: 1 };
    const seat = {
      fields: Array(RULE_LIMITS.fields).fill(field),
      derived: Array(RULE_LIMITS.fields).fill({ ...measure, expression: 'a' }),
      rules: Array(RULE_LIMITS.rules).fill(rule),
    };
    const facts = Object.fromEntries(times(RULE_LIMITS.seats * RULE_LIMITS.fields, (n) => [n, 1]));
    const scenarios = Array(RULE_LIMITS.scenarios).fill({ facts });
    expect(shapeProblem({ seats: Array(RULE_LIMITS.seats).fill(seat), scenarios })).toBeUndefined();
  });

  test('with a thousand faults is told of the first two hundred', () => {
    const file = Object.fromEntries(times(1_000, (index) => [`stray${index}`, 1]));
    const problems = problemsOf(CouncilFile.safeParse(file).error);
    expect(problems).toHaveLength(200);
    expect(linesOnFile('a.yaml', problems).at(-1)).toBe('…and at least 180 more.');
  });
});

test.each([
  ['line 1: the file nests too deeply; the limit is 32 levels', '['.repeat(1_000_000)],
  ['line 1: the file nests too deeply; the limit is 32 levels', '- '.repeat(1_000_000)],
  ['line 502: the file has too many aliases', `- &a 1\n${'- *a\n'.repeat(300_000)}`],
  ['the file has too many values; the limit is 50,000', `[${'1,'.repeat(900_000)}]`],
  [
    'Excessive alias count',
    `a0: &a0 [1]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join('')}`,
  ],
])('YAML is refused before it is built: %s', (words, text) => {
  expect(() => parseYaml(text)).toThrow(words);
});

test('a signed log or a model’s reply that nests without end is told so', () => {
  const deep = `{"speech":"Yes.","more":${nested(100_000)}}`;
  expect(() => parseSignedLog(deep)).toThrow('is nested more than 64 deep');
  expect(readReply(deep, z.json()).problem).toContain('is nested more than 32 deep');
  expect(spokenSoFar(deep)).toBe('');
  expect(spokenSoFar(`{"speech":"${'['.repeat(99)}`)).toBe('['.repeat(99));
});

/** By the square of this, a pattern that starts again at every character would take hours. */
const run = (unit) => unit.repeat(4_000_000);

test.each([
  ['emphasis in a quote', () => quotedWords(`a${run('*').slice(0, 1e6)}b`).at(-1), 'b'],
  ['blank lines in an export', () => paragraph(`a${'\n'.repeat(1e6)}b`).children.at(-1).value, 'b'],
  ['digits in a label', () => asPlainMarkdown(`${run('1')}.`).slice(-3), '1\\.'],
  [
    'a tripwire',
    () => trippedBy({ tripwires: ['-free', 'a – b'] }, `a${'–'.repeat(1e6)} -free`),
    '-free',
  ],
  ['a quote', () => findQuote(`${run('-')}b`, `${'-'.repeat(100_000)}b`).start, 3_900_000],
])('a long run of one character is read once: %s', (_what, read, expected) => {
  expect(beforeDeadline(read)).toBe(expected);
});

test('a line too long to be a fact is not read as its start', () => {
  const fields = [{ id: 'cost', label: 'Cost', type: 'number' }];
  const line = `${'-'.repeat(393)}Cost: 5${' and so on'.repeat(19_000)}`;
  expect(readLines(fields, `${line}\nCost: 7`).facts).toMatchObject([{ value: 7 }]);
});

test.each([
  ['quotes within quotes', '>'.repeat(64), '>'.repeat(9)],
  ['brackets', '['.repeat(1_001), '[a](b) '.repeat(400)],
  ['list items', '- a\n'.repeat(1_001), '1. a\n'.repeat(1_000)],
  ['lines', 'a\n=\n'.repeat(1_501), 'A line that was wrapped by hand.\n'.repeat(3_000)],
  [
    'a table with one vast row',
    `${'|a'.repeat(2_000)}\n${'|-'.repeat(2_000)}\n${'a\n'.repeat(2_000)}`,
    `| a | b |\n| --- | --- |\n${`| ${'a'.repeat(80)} | 1 |\n`.repeat(2_000)}`,
  ],
])('Markdown is left unparsed only past its limit on %s', (_what, past, within) => {
  expect([isTooTangled(past), isTooTangled(within)]).toEqual([true, false]);
});
