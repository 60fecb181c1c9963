import { letterOf, type Made } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

/** What is asked of a person. A model is asked for everything. */
export type Need = 'required' | 'optional' | 'never';

interface Labelled {
  name: string;
  label: string;
  /** For the model's schema, and beside the person's field. */
  hint?: string;
  person: Need;
}

/** Says what is wrong with a person's text, given the other cells of its entry, so that they can mend it. */
export type Vet = (text: string, entry: Record<string, unknown>) => string | undefined;

export type Cell = Labelled &
  /** With `line`, it is one line of at most so many characters. */
  (
    | { kind: 'text'; vet?: Vet; line?: number }
    /** The other entries of its list on which this one depends. */
    | { kind: 'links' }
    | { kind: 'choice'; choices: readonly string[] }
    | { kind: 'seat'; seatIds: readonly string[] }
    | { kind: 'point'; points: readonly Made[] }
  );

/** What an entry is about: a seat, or a point that one made. */
export type Subject = { seatId: string } | Made;

export interface Listing {
  min: number;
  max: number;
  /** The cell in which no two entries may be alike. */
  distinct?: string;
}

/** One entry, a list of them, or one for each subject. It is stored as a section, and an entry as a point. */
export type Field = Labelled & { cells: readonly Cell[]; dissent?: string } & (
    | { shape: 'one' }
    | ({ shape: 'list' } & Listing)
    | { shape: 'each'; subjects: readonly Subject[] }
  );

/** A typed turn, from which come both a model's schema and a person's form. */
export interface Sheet {
  /** What a person is told to do. */
  task: string;
  /** The answers that a person needs in sight, where those are not simply the last phase's. */
  reading?: readonly Turn[];
  /** For a conclusion whose recommendation code has written, so that it is not asked for. */
  recommendation?: string;
  speech: Omit<Labelled, 'name'> & { words?: number };
  /** Whether the seat may back an option, and may also propose one. */
  stance?: 'position' | 'proposal';
  fields: readonly Field[];
  /** An answer of their own with which a person's form starts. */
  startsFrom?: Turn;
}

/** Who fills a sheet in. */
export type Filler = 'model' | 'person';

export const fillerOf = ({ holder }: Pick<Turn, 'holder'>): Filler =>
  holder.kind === 'model' ? 'model' : 'person';

/** The sheet without what this filler is not asked, or what has nothing to be about. */
export function asAskedOf(filler: Filler, sheet: Sheet): Sheet {
  const isAsked = ({ person }: Labelled) => filler === 'model' || person !== 'never';
  const hasChoices = (cell: Cell) => cell.kind !== 'point' || cell.points.length > 0;
  const fields = sheet.fields
    .filter((field) => isAsked(field) && (field.shape !== 'each' || field.subjects.length > 0))
    .map((field) => ({ ...field, cells: field.cells.filter(isAsked).filter(hasChoices) }));
  return { ...sheet, fields };
}

/** A subject's key in an answer. */
export function keyOf(state: SessionState, subject: Subject, index: number): string {
  return 'point' in subject ? pointKey(index) : `seat_${letterOf(state, subject.seatId)}`;
}

export const pointKey = (index: number): string => `point_${index + 1}`;
