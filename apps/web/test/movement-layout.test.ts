import { expect, test } from 'vitest';
import { layOut } from '../src/record/movement/layout';

const said = (seatId, round, optionId) => ({ seatId, round, optionId, byPerson: seatId !== 'ai' });
const pathsOf = ({ paths }) =>
  Object.fromEntries(
    paths.map(({ seatId, stops }) => [seatId, stops.map(({ x, row }) => [x, row])]),
  );

test('each seat has a row of its own under every option that it backed, people first', () => {
  const chart = layOut(
    ['A', 'unbacked', 'B'],
    [said('ai', 0, 'A'), said('omar', 0, 'B'), said('ai', 2, 'A'), said('omar', 2, 'A')],
  );
  expect(chart.rounds).toEqual([0, 2]);
  expect(chart.lanes).toEqual([
    { optionId: 'A', row: 0, seatIds: ['omar', 'ai'] },
    { optionId: 'B', row: 3, seatIds: ['omar'] },
  ]);
  expect(pathsOf(chart)).toEqual({
    omar: [
      [0.25, 4],
      [0.75, 1],
    ],
    ai: [
      [0.25, 2],
      [0.75, 2],
    ],
  });
});

test('a change of mind within one round is drawn, and a repetition is not', () => {
  const chart = layOut(
    ['A', 'B'],
    ['A', 'A', 'B'].map((option) => said('omar', 1, option)),
  );
  expect(pathsOf(chart)).toEqual({
    omar: [
      [0.25, 1],
      [0.75, 3],
    ],
  });
});
