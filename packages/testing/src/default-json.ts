import { z } from 'zod';
import type { MockRequest } from './script';

const Schema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  description: z.string().optional(),
  minimum: z.number().optional(),
  minItems: z.int().optional(),
  maxLength: z.int().optional(),
  get anyOf() {
    return z.array(Schema).optional();
  },
  get items() {
    return Schema.optional();
  },
  get properties() {
    return z.record(z.string(), Schema).optional();
  },
});
type Schema = z.infer<typeof Schema>;

interface Place {
  sentence: string;
  /** The position in the nearest array, whose items take an enum's values in turn. */
  index: number;
}

/**
 * The plainest reply that fits a request's schema. Spread it to script only some fields. A field
 * that may be null is null, unless it offers a choice; an array is as short as it may be.
 */
export function defaultJson({
  schema,
  model,
}: Pick<MockRequest, 'schema' | 'model'>): Record<string, unknown> {
  const sentence = `This is the view of ${model}.`;
  return schema ? fields(Schema.parse(schema), { sentence, index: 0 }) : { speech: sentence };
}

function fields({ properties = {} }: Schema, place: Place) {
  return Object.fromEntries(
    Object.entries(properties).map(([name, property]) => [name, value(property, place)]),
  );
}

function value(schema: Schema, place: Place): unknown {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[place.index % schema.enum.length];
  if (schema.anyOf) {
    const [first = {}] = schema.anyOf;
    const choice = schema.anyOf.find((option) => option.enum ?? option.const !== undefined);
    return value(choice ?? schema.anyOf.find(({ type }) => type === 'null') ?? first, place);
  }
  const types = [schema.type].flat();
  switch (types.includes('null') ? 'null' : types[0]) {
    case 'object':
      return fields(schema, place);
    case 'string':
      return place.sentence.slice(0, limit(schema, 'maxLength'));
    case 'boolean':
      return false;
    case 'number':
    case 'integer':
      return Math.max(limit(schema, 'minimum') ?? 0, 0);
    case 'array':
      return Array.from({ length: limit(schema, 'minItems') ?? 0 }, (_, index) =>
        value(schema.items ?? {}, { ...place, index }),
      );
    default:
      return null;
  }
}

/** Anthropic's SDK moves limits into the description, where a model reads them. */
function limit(schema: Schema, name: 'minimum' | 'minItems' | 'maxLength'): number | undefined {
  const described = new RegExp(String.raw`\b${name}: (-?[\d.]+)`).exec(schema.description ?? '');
  return schema[name] ?? (described ? Number(described[1]) : undefined);
}
