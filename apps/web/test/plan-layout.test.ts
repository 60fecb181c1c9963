import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawWithin } from '../src/session/plan/layout';

const plans = fc
  .array(fc.uniqueArray(fc.nat(13), { maxLength: 4 }), { minLength: 1, maxLength: 14, size: 'max' })
  .map((rows) => rows.map((needs, at) => ({ dependsOn: needs.filter((need) => need < at) })));

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a graph has every dependency, and no step hides another or is cut off', () => {
  fc.assert(
    fc.property(plans, fc.constantFrom(324, 672), (steps, within) => {
      const { boxes, paths, width, height } = drawWithin(steps, within);
      expect(new Set(paths).size).toBe(steps.flatMap(({ dependsOn }) => dependsOn).length);
      expect(paths.join()).not.toMatch(/NaN|-\d/);
      for (const box of boxes) {
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
        expect(
          Math.min(
            box.x,
            box.y,
            width - box.x - box.width + 1e-6,
            height - box.y - box.height + 1e-6,
          ),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 2031, numRuns: 30 },
  );
});

test('a step is drawn as early as it can start', () => {
  const steps = [[], [0], [], [1, 2]].map((dependsOn) => ({ dependsOn }));
  const [first, second, alsoFirst, last] = drawWithin(steps, 672).boxes.map(({ x }) => x);
  expect(alsoFirst).toBe(first);
  expect(second).toBeGreaterThan(first);
  expect(last).toBeGreaterThan(second);
});
