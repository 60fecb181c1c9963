import type { Made } from '../session/queries';
import type { Cell, Field, Listing, Need, Subject, Vet } from './sheet';

/** The words in which a protocol describes its sheets. */

const LIST_LIMIT = 10;

interface Wording {
  hint?: string;
  person?: Need;
}

type TextWording = Wording & { vet?: Vet; line?: number };

/** A point's own text. */
export const words = (label: string, wording: TextWording = {}): Cell =>
  note('text', label, wording);

export function note(name: string, label: string, wording: TextWording = {}): Cell {
  return { kind: 'text', name, label, person: 'required', ...wording };
}

/** A point's own rating. */
export const rating = (label: string, choices: readonly string[], wording: Wording = {}): Cell =>
  mark('rating', label, choices, wording);

export function mark(
  name: string,
  label: string,
  choices: readonly string[],
  wording: Wording = {},
): Cell {
  return { kind: 'choice', name, label, choices, person: 'required', ...wording };
}

export function oneOfSeats(label: string, turns: readonly { seatId: string }[]): Cell {
  const seatIds = turns.map(({ seatId }) => seatId);
  return { kind: 'seat', name: 'seat', label, seatIds, person: 'required' };
}

/** Nobody has to choose one. */
export function oneOfPoints(label: string, points: readonly Made[], hint: string): Cell {
  return { kind: 'point', name: 'about', label, points, hint, person: 'optional' };
}

/** In a list. An unknown entry or a cycle is refused, and the rest is stored as a note: "1, 3". */
export function links(name: string, label: string, hint: string): Cell {
  return { kind: 'links', name, label, hint, person: 'optional' };
}

interface Shape extends Wording {
  cells?: readonly Cell[];
  dissent?: string;
}

function field(name: string, label: string, { cells = [words(label)], ...shape }: Shape) {
  return { name, label, cells, person: 'optional', ...shape } as const;
}

export function one(name: string, label: string, shape: Shape = {}): Field {
  return { ...field(name, label, shape), shape: 'one' };
}

/** `min` binds a model. A person gives at least one if the list is required of them. */
export function several(
  name: string,
  label: string,
  { min = 0, max = LIST_LIMIT, distinct, ...shape }: Shape & Partial<Listing> = {},
): Field {
  return { ...field(name, label, shape), shape: 'list', min, max, distinct };
}

export function forEach(
  subjects: readonly Subject[],
  name: string,
  label: string,
  shape: Shape = {},
): Field {
  return { ...field(name, label, shape), shape: 'each', subjects };
}
