import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bandOf, BANDS } from '../src';
import { leaderOf, leadingShare, tastleWierman } from '../src/measures/statistics';

describe('Tastle-Wierman, on five points', () => {
  test.each([
    ['all agree', [0, 0, 0, 6, 0], 1],
    ['they split evenly between the extremes', [3, 0, 0, 0, 3], 0],
    ['they split evenly between points 2 and 4', [0, 3, 0, 3, 0], 0.585],
    // 1 + 0.4 log₂(1/2) + 0.4 log₂(3/4)
    ['they spread evenly', [1, 1, 1, 1, 1], 0.434],
  ])('when %s', (_, counts, expected) => {
    expect(tastleWierman(counts)).toBeCloseTo(expected, 3);
  });

  test('lies between 0 and 1, whichever way the scale runs and however large the room', () => {
    const rooms = fc.array(fc.nat(20), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(rooms, (counts) => {
        fc.pre(counts.some(Boolean));
        const measure = tastleWierman(counts);
        expect(measure >= 0 && measure <= 1).toBe(true);
        expect(tastleWierman(counts.toReversed())).toBeCloseTo(measure, 10);
        expect(tastleWierman(counts.map((count) => count * 3))).toBeCloseTo(measure, 10);
      }),
      { seed: 1 },
    );
  });
});

test('options have a leading share even when none of them leads', () => {
  expect([leadingShare([1, 3, 1]), leaderOf([1, 3, 1])]).toEqual([0.6, 1]);
  expect([leadingShare([2, 0, 2]), leaderOf([2, 0, 2])]).toEqual([0.5, undefined]);
  expect([leaderOf([0]), leaderOf([])]).toEqual([undefined, undefined]);
});

test('a figure on the edge of two bands is in the upper', () => {
  const minutes = [0, 14.9, 15, 1439, 1440, 99_999];
  expect(minutes.map((its) => bandOf(BANDS.minutes, its))).toEqual([0, 0, 15, 240, 1440, 1440]);
});
