import { z } from 'zod';
import { cycleIn } from '../input/graph';
import type { Cell, Field } from './sheet';

/** A model numbers its own entries, which spares it counting them. A person's go by their places. */
export const NUMBER = 'number';

type Entries = readonly Record<string, unknown>[];

const Numbers = z.array(z.number()).catch([]);

export const linksCellOf = ({ cells }: Field): Cell | undefined =>
  cells.find(({ kind }) => kind === 'links');

const numbersOf = (entries: Entries): number[] =>
  entries.map((entry, index) => Number(entry[NUMBER] ?? index + 1));

/** For each entry, the indexes of those that it depends on. */
export function dependenciesOf(entries: Entries, { name }: Cell): number[][] {
  const numbers = numbersOf(entries);
  return entries.map((entry) =>
    [...new Set(Numbers.parse(entry[name]))].map((number) => numbers.indexOf(number)),
  );
}

/** Each dependency that is unknown or ambiguous, or failing that a cycle, with the entry that has it. */
export function brokenLinks(entries: Entries, cell: Cell): { index: number; message: string }[] {
  const numbers = numbersOf(entries);
  const unknown = entries.flatMap((entry, index) =>
    Numbers.parse(entry[cell.name]).flatMap((number) => {
      const { length } = numbers.filter((known) => known === number);
      const why = length === 0 ? 'is not in the list' : 'is the number of more than one';
      return length === 1 ? [] : { index, message: `names ${number}, which ${why}` };
    }),
  );
  if (unknown.length > 0) return unknown;

  const [index, ...rest] = cycleIn(dependenciesOf(entries, cell));
  if (index === undefined) return [];
  const chain = [...rest, index].map((at) => numbers[at]).join(', which depends on ');
  return [{ index, message: `makes a cycle: ${numbers[index]} depends on ${chain}` }];
}
