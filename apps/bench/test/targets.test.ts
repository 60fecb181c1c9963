import { expect, onTestFinished, test, vi } from 'vitest';
import { compare } from '../src/targets';

function judge(ours, baseline) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const misses = compare({
    measure: 'A post',
    unit: 'ms',
    ours: ['Council', ours],
    baseline: ['Bare', baseline],
    atMost: 1.5,
  });
  return { misses, printed: log.mock.calls.flat() };
}

test('the medians are compared, and both sides are printed with their spread', () => {
  const { misses, printed } = judge([2, 90, 3], [2, 2.5, 0.1]);
  expect(misses).toEqual([]);
  expect(printed).toContain('  Council: 3 ms (2 to 90 in 3 runs)');
  expect(printed).toContain('  Bare: 2 ms (0.1 to 2.5 in 3 runs)');
});

test('a ratio past the target is a miss', () => {
  expect(judge([3.1], [2]).misses).toEqual([
    'A post: 1.55 times the baseline; the target is at most 1.5.',
  ]);
});

test.for([
  [[], [2]],
  [[2], []],
  [[NaN], [2]],
])('a side that was never measured is a miss: %j against %j', ([ours, baseline]) => {
  expect(judge(ours, baseline).misses).toHaveLength(1);
});
