import { planReply, PLANS } from '@council/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cycleIn, depthsOf } from '../src/input/graph';
import { profileOf, similarity as ofProfiles } from '../src/protocols/plan/similarity';

const THRESHOLD = 0.6;
const SEEDED = { seed: 2031, numRuns: 300 };

const similarity = (a, b) => ofProfiles(profileOf(a), profileOf(b));
const read = ({ speech, steps }) => ({
  summary: speech,
  steps: steps.map(({ text, description, role, dependsOn }) => {
    return { title: text, description, role, dependsOn: dependsOn.map((number) => number - 1) };
  }),
});
const between = (a, b) => similarity(read(a), read(b));

const word = fc.oneof(
  fc.constantFrom(
    'not',
    'from',
    'to',
    'and',
    'stop',
    '.',
    'QA',
    'meter',
    'usage',
    'billing',
    '計画',
  ),
  fc.string({ unit: 'grapheme', maxLength: 5 }),
);
const words = fc.array(word, { maxLength: 8 }).map((some) => some.join(' '));
const step = fc.record({
  title: words,
  description: words,
  role: words,
  dependsOn: fc.uniqueArray(fc.nat(7)),
});
const plan = fc.record({
  summary: words,
  steps: fc
    .array(step, { minLength: 1, maxLength: 8 })
    .map((steps) =>
      steps.map((one, at) => ({ ...one, dependsOn: one.dependsOn.filter((need) => need < at) })),
    ),
});

test('similarity is symmetric and within 0 to 1, and a plan is wholly like itself', () => {
  const seen = new Set();
  fc.assert(
    fc.property(plan, plan, (a, b) => {
      const figure = similarity(a, b);
      seen.add(figure);
      expect(similarity(b, a)).toBe(figure);
      expect(figure).toBeGreaterThanOrEqual(0);
      expect(figure).toBeLessThanOrEqual(1);
      expect(similarity(a, structuredClone(a))).toBe(1);
    }),
    SEEDED,
  );
  expect(seen.size).toBeGreaterThan(30);
});

test('one approach in other words agrees, and another approach does not', () => {
  const { shadow, dashboard, lean, vendor } = PLANS;
  expect(between(shadow, dashboard)).toBeGreaterThanOrEqual(THRESHOLD);
  expect(between(shadow, lean)).toBeGreaterThanOrEqual(THRESHOLD);
  for (const other of [shadow, dashboard, lean]) expect(between(vendor, other)).toBeLessThan(0.2);
});

/** Three steps in a chain, all for one role, so that only the words can differ. */
const chain = (summary, ...titles) =>
  planReply(summary, ...titles.map((title, at) => [title, '', 'Engineer', ...(at ? [at] : [])]));

test.each([
  [
    'a denial',
    chain('Migrate to Postgres.', 'Copy the data', 'Rewrite the queries', 'Retire MongoDB'),
    chain(
      'Do not migrate to Postgres.',
      'Never copy the data',
      'Don’t rewrite the queries',
      'Keep MongoDB',
    ),
  ],
  [
    'the other direction',
    chain(
      'Move from MongoDB to Postgres.',
      'Provision Postgres',
      'Copy from MongoDB to Postgres',
      'Retire MongoDB',
    ),
    chain(
      'Move from Postgres to MongoDB.',
      'Provision MongoDB',
      'Copy from Postgres to MongoDB',
      'Retire Postgres',
    ),
  ],
  [
    'calling it off',
    chain(
      'Launch usage pricing in March.',
      'Build the meter',
      'Announce the new prices',
      'Switch billing',
    ),
    chain(
      'Cancel the launch of usage pricing.',
      'Stop building the meter',
      'Announce that prices stay',
      'Keep seat billing',
    ),
  ],
  [
    'other words',
    chain('Grow the team.', 'Open ten roles', 'Hire engineers', 'Rent a larger office'),
    chain('Shrink the team.', 'Close ten roles', 'Dismiss engineers', 'Sublet the office'),
  ],
])('opposite plans of one shape do not agree: %s', (_, a, b) => {
  expect(between(a, b)).toBeLessThan(THRESHOLD);
});

test('with the same words, each of step count, role mix and dependency shape lowers it', () => {
  const { shadow } = PLANS;
  const changed = (change) => ({
    ...shadow,
    steps: shadow.steps.map((one) => ({ ...one, ...change })),
  });
  const twice = { ...shadow, steps: [...shadow.steps, ...shadow.steps] };
  // A third of the structure is lost: the cube root of 2/3.
  expect(between(shadow, changed({ role: 'Legal' }))).toBe(0.87);
  expect(between(shadow, changed({ dependsOn: [] }))).toBe(0.92);
  expect(between(shadow, twice)).toBeLessThanOrEqual(0.94);
});

test('a graph has a depth for every step, or else a cycle that is really in it', () => {
  const graphs = fc.integer({ min: 1, max: 7 }).chain((size) =>
    fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 1 + (size % 2) }), {
      minLength: size,
      maxLength: size,
    }),
  );
  fc.assert(
    fc.property(graphs, (graph) => {
      const [cycle, depths] = [cycleIn(graph), depthsOf(graph)];
      for (const [at, index] of cycle.entries())
        expect(graph[index]).toContain(cycle[(at + 1) % cycle.length]);
      const longest = graph.map((needs) => Math.max(-1, ...needs.map((need) => depths[need])) + 1);
      expect(cycle.length > 0 || depths.every((depth, at) => depth === longest[at])).toBe(true);
    }),
    SEEDED,
  );
});
