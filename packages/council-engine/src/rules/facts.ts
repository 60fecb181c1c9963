import { z } from 'zod';
import { LIMITS } from '../input/limits';
import type { Problem } from '../input/problems';
import { clip } from '../input/text';
import { fieldsOf, Value, type FactField, type RuleSet, type WrittenFacts } from './rule-set';
import { describeValue, readValue } from './values';

/** With the council file, by a person in the room, or read from the brief: by a model, or off a labelled line. */
export const FactSource = z.enum(['given', 'person', 'model', 'line']);
export type FactSource = z.infer<typeof FactSource>;

export const Fact = z.object({
  field: z.string(),
  /** Null takes back what was stated. */
  value: Value.nullable(),
  /** The brief's own words, where it was read from there. */
  quote: z.string().optional(),
});
export type Fact = z.infer<typeof Fact>;

/** What was read from the brief for a field, and not accepted. */
export const Rejection = z.object({
  field: z.string(),
  why: z.enum(['no-quote', 'bad-value', 'no-number', 'two-values']),
});
export type Rejection = z.infer<typeof Rejection>;

export const REJECTIONS: Record<Rejection['why'], string> = {
  'no-quote': 'the quote is not in the brief',
  'bad-value': 'the value could not be read',
  'no-number': 'the number is not in the quote',
  'two-values': 'two different values were given',
};

export type Values = ReadonlyMap<string, Value>;

export const valuesOf = (facts: readonly Fact[]): Values =>
  new Map(facts.flatMap(({ field, value }) => (value === null ? [] : [[field, value] as const])));

const keyOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** Finds a field by its id or its label, however that is capitalised or spaced. */
export function fieldFinder(fields: readonly FactField[]) {
  // Reversed, so that of two with one name the first is kept.
  const last = fields.toReversed();
  const byId = new Map(last.map((field) => [field.id, field]));
  const byKey = new Map(
    last.flatMap((field) => [field.id, field.label].map((name) => [keyOf(name), field] as const)),
  );
  byKey.delete('');
  return (name: string): FactField | undefined => byId.get(name) ?? byKey.get(keyOf(name));
}

/** `{ variance: { cost: 15 } }` gives the field `variance.cost`. */
function entriesOf(written: WrittenFacts): [string, Value | null][] {
  return Object.entries(written).flatMap(([name, given]): [string, Value | null][] => {
    if (typeof given !== 'object' || given === null) return [[name, given]];
    return Object.entries(given).map(([part, value]) => [`${name}.${part}`, value]);
  });
}

/** Zero and false are facts. A field that is left blank has none. */
export function readFacts(set: Pick<RuleSet, 'name' | 'seats'>, written: WrittenFacts) {
  const facts: Fact[] = [];
  const problems: Problem[] = [];
  const fieldNamed = fieldFinder(fieldsOf(set));
  for (const [name, given] of entriesOf(written)) {
    if (problems.length === LIMITS.problems) break;
    const refuse = (message: string) =>
      problems.push({ field: `facts.${clip(name, 80)}`, message });
    const field = fieldNamed(name);
    const isBlank = given === null || (typeof given === 'string' && given.trim() === '');
    const read = field && (isBlank ? { value: null } : readValue(field, given));

    if (!field || !read) refuse(unknown(set, name));
    else if ('problem' in read) refuse(read.problem);
    else if (facts.some((fact) => fact.field === field.id)) refuse('is given twice');
    else facts.push({ field: field.id, value: read.value });
  }
  return { facts, problems };
}

/** Each sound fact by its field's id, as a form would hold it. */
export function typedFacts(set: RuleSet, written: WrittenFacts): Record<string, string> {
  const values = valuesOf(readFacts(set, written).facts);
  return Object.fromEntries(
    fieldsOf(set).flatMap((field) => {
      const value = values.get(field.id);
      return value === undefined ? [] : [[field.id, describeValue(field, value)]];
    }),
  );
}

function unknown(set: Pick<RuleSet, 'name' | 'seats'>, name: string): string {
  const words = new Set(name.toLowerCase().split(/[^a-z0-9]+/));
  const shared = (id: string) => id.split(/[_.]/).filter((word) => words.has(word)).length;
  const ids = fieldsOf(set).map(({ id }) => id);
  const most = Math.max(...ids.map(shared));
  const likely = most > 0 ? ids.filter((id) => shared(id) === most) : ids;
  return `is not a field of ${set.name}, which has ${likely.join(', ')}${likely.length < ids.length ? ' and others' : ''}`;
}
