import { z } from 'zod';
import type { Point, Section } from '../session/sections';
import { dependenciesOf, linksCellOf, NUMBER } from './links';
import { choicesOf, type Filling } from './schema';
import { keyOf, type Cell, type Field, type Sheet } from './sheet';

const Entry = z.record(z.string(), z.string().nullable());
type Entry = z.infer<typeof Entry>;

/** The sections of an answer that has passed its sheet's schema. What was left empty is left out. */
export function sectionsOf(filling: Filling, { fields }: Sheet, answer: object): Section[] {
  const values = new Map<string, unknown>(Object.entries(answer));
  return fields.flatMap((field) => {
    const { name, label: title, dissent } = field;
    const points = pointsOf(filling, field, values.get(name));
    return points.length > 0 ? [{ name, title, points, ...(dissent && { dissent }) }] : [];
  });
}

function pointsOf(filling: Filling, field: Field, value: unknown): Point[] {
  if (value === undefined || value === null) return [];
  const read = (entry?: Entry | null) => (entry ? pointOf(filling, field.cells, entry) : []);
  switch (field.shape) {
    case 'one':
      return read(Entry.parse(value));
    case 'list':
      return entriesOf(field, value).flatMap(read);
    case 'each': {
      const entries = z.record(z.string(), Entry.nullable()).parse(value);
      return field.subjects.flatMap((subject, index) => {
        const about = 'point' in subject ? { on: subject.id } : { seatId: subject.seatId };
        return read(entries[keyOf(filling.state, subject, index)]).map((point) => ({
          ...about,
          ...point,
        }));
      });
    }
  }
}

/** Dependencies are written out by place, whatever numbers a model gave its entries. */
function entriesOf(field: Field, value: unknown): Entry[] {
  const entries = z.record(z.string(), z.unknown()).array().parse(value);
  const links = linksCellOf(field);
  if (!links) return Entry.array().parse(entries);
  const dependencies = dependenciesOf(entries, links);
  return entries.map((entry, index) => {
    const places = dependencies[index]?.toSorted((a, b) => a - b).map((at) => at + 1);
    return Entry.parse({ ...entry, [NUMBER]: null, [links.name]: places?.join(', ') });
  });
}

function pointOf(filling: Filling, cells: readonly Cell[], entry: Entry): Point[] {
  const point: Point = {};
  for (const cell of cells) {
    const { kind, name, label } = cell;
    const written = entry[name];
    if (!written) continue;
    const value = choicesOf(filling, cell).get(written) ?? written;
    if (kind === 'seat') point.seatId = value;
    else if (kind === 'point') point.on = value;
    else if (name === 'text' || name === 'rating') point[name] = value;
    else point.notes = [...(point.notes ?? []), { name, label, text: value }];
  }
  return Object.keys(point).length > 0 ? [point] : [];
}
