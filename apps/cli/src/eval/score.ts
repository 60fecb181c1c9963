import type { Values } from '@council/engine';
import { FIELDS, type Message } from './messages';

/** A message, and the facts that were kept from a model's reading of it. */
export interface Read {
  message: Message;
  facts: Values;
}

type Outcome = 'hit' | 'wrong' | 'missed' | 'false positive' | 'rightly absent';

export interface Mark {
  name: string;
  outcome: Outcome;
}

export function marksOf({ message, facts }: Read): Mark[] {
  const labels = new Map(Object.entries(message.states));
  return Object.entries(FIELDS).map(([name, id]) => {
    const [label, read] = [labels.get(name)?.[0], facts.get(id)];
    if (label === undefined)
      return { name, outcome: read === undefined ? 'rightly absent' : 'false positive' };
    if (read === undefined) return { name, outcome: 'missed' };
    return { name, outcome: read === label ? 'hit' : 'wrong' };
  });
}

export const isRight = ({ outcome }: Mark): boolean =>
  outcome === 'hit' || outcome === 'rightly absent';

function rowOf(title: string, marks: readonly Mark[]): string[] {
  const count = (...outcomes: Outcome[]) =>
    marks.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const rate = (part: number, whole: number) =>
    whole === 0 ? 'no cases' : `${Math.round((100 * part) / whole)}% (${part} of ${whole})`;
  return [
    title,
    rate(count('hit'), count('hit', 'wrong', 'missed')),
    String(count('wrong')),
    rate(count('false positive'), count('false positive', 'rightly absent')),
  ];
}

export function tableOf(marks: readonly Mark[]): string[] {
  const rows = [
    ['Field', 'Hit rate', 'Wrong value', 'False-positive rate'],
    ...Object.keys(FIELDS).map((field) =>
      rowOf(
        field,
        marks.filter(({ name }) => name === field),
      ),
    ),
    rowOf('all', marks),
  ];
  return rows.map((cells) => cells.map((cell) => cell.padEnd(18)).join(''));
}
