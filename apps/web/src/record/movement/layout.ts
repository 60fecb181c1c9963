import type { Declaration } from '@council/engine/view';

/** A declaration on the chart: `x` runs from 0 to 1, and `row` counts from the top. */
export interface Stop {
  declaration: Declaration;
  x: number;
  row: number;
}

/** Each option has a row for its name, and under it one for each seat that ever backed it. */
export interface Lane {
  optionId: string;
  row: number;
  seatIds: string[];
}

const unique = <T>(values: T[]) => [...new Set(values)];
const roundOf = ({ round = 0 }: Declaration) => round;

/** Rounds run across and options down, with a path through them for each seat, people's first. */
export function layOut(optionIds: readonly string[], declarations: readonly Declaration[]) {
  const rounds = unique(declarations.map(roundOf)).sort((a, b) => a - b);
  const peopleFirst = declarations.toSorted((a, b) => Number(b.byPerson) - Number(a.byPerson));

  const lanes: Lane[] = [];
  let rows = 0;
  for (const optionId of optionIds) {
    const backing = peopleFirst.filter((one) => one.optionId === optionId);
    if (backing.length === 0) continue;
    const seatIds = unique(backing.map(({ seatId }) => seatId));
    lanes.push({ optionId, row: rows, seatIds });
    rows += 1 + seatIds.length;
  }

  function stopsIn(seatId: string, round: number, column: number): Stop[] {
    // Saying the same again within a round adds nothing, but each change of mind in it is drawn.
    const made = declarations
      .filter((one) => one.seatId === seatId && roundOf(one) === round)
      .filter((one, index, all) => one.optionId !== all[index - 1]?.optionId);
    return made.flatMap((declaration, index) => {
      const lane = lanes.find(({ optionId }) => optionId === declaration.optionId);
      const x = (column + (index + 0.5) / made.length) / rounds.length;
      return lane ? { declaration, x, row: lane.row + 1 + lane.seatIds.indexOf(seatId) } : [];
    });
  }

  const paths = unique(peopleFirst.map(({ seatId }) => seatId)).map((seatId) => ({
    seatId,
    stops: rounds.flatMap((round, column) => stopsIn(seatId, round, column)),
  }));
  return { rounds, lanes, rows, paths };
}

/** An SVG path in the stops' own units, which runs on to the right-hand edge. */
export function lineThrough(stops: readonly Stop[]): string {
  const legs = stops.map(({ x, row }, index) => {
    const from = stops[index - 1];
    if (!from) return `M${x} ${row}`;
    const middle = (from.x + x) / 2;
    return `C${middle} ${from.row} ${middle} ${row} ${x} ${row}`;
  });
  return `${legs.join('')}H1`;
}
