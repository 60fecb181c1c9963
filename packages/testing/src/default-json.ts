import { z } from 'zod';
import type { MockRequest } from './script';

const Schema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  minimum: z.number().optional(),
  get anyOf() {
    return z.array(Schema).optional();
  },
  get properties() {
    return z.record(z.string(), Schema).optional();
  },
});
type Schema = z.infer<typeof Schema>;

/** The plainest reply that fits a request's schema. Spread it to script only some fields. */
export function defaultJson({ schema, model }: MockRequest): Record<string, unknown> {
  const sentence = `This is the view of ${model}.`;
  return schema ? fields(Schema.parse(schema), sentence) : { speech: sentence };
}

function fields({ properties = {} }: Schema, sentence: string) {
  return Object.fromEntries(
    Object.entries(properties).map(([name, property]) => [name, value(property, sentence)]),
  );
}

function value(schema: Schema, sentence: string): unknown {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) {
    const choice = schema.anyOf.find((option) => option.enum ?? option.const !== undefined);
    return choice ? value(choice, sentence) : null;
  }
  switch (schema.type) {
    case 'object':
      return fields(schema, sentence);
    case 'string':
      return sentence;
    case 'boolean':
      return false;
    case 'number':
    case 'integer':
      return schema.minimum ?? 0;
    case 'array':
      return [];
    default:
      return null;
  }
}
