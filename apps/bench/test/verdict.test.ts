import { expect, test } from 'vitest';
import { missesIn } from '../src/analytics/verdict';
import { percentile } from '../src/benchmark';

test('the 95th percentile of sixty figures is the fourth largest', () => {
  const figures = Array.from({ length: 60 }, (_, nth) => 60 - nth);
  expect(percentile(figures, 0.95)).toBe(57);
});

test.each([
  [30, 299, []],
  [100, 300, ['Search took 300 ms; the target is under 300.']],
  [10, 100, []],
  [10, 101, ['Search took 10.1 times as long on 10 times the data.']],
])('%i ms that grow to %i', (small, large, misses) => {
  expect(missesIn([{ name: 'Search', small, large }], 10)).toEqual(misses);
});

test('a figure that was never measured is a miss', () => {
  expect(missesIn([{ name: 'Search', small: 5, large: percentile([], 0.95) }], 10)).toHaveLength(2);
});
