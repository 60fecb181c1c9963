import { z } from 'zod';
import type { Form } from '../floor/form';
import { Memo } from '../session/memo';

/** At most this share of a small context is set aside for the reply. */
const REPLY_SHARE = 0.25;

const jsonSchemas = new Memo<Record<string, unknown>>();

/** What a request says of its reply: its schema, the same spelled out for the prompt, and its length. */
export function replyTerms(
  form: Pick<Form, 'name' | 'maxOutputTokens'>,
  answer: z.ZodType,
  contextTokens: number,
) {
  const json = jsonSchemas.of(answer, [], () => jsonSchemaOf(answer));
  return {
    schema: { name: form.name, json },
    format: `Reply with one JSON object and nothing else, to this schema:\n${JSON.stringify(json)}`,
    maxOutputTokens: Math.min(form.maxOutputTokens, Math.floor(contextTokens * REPLY_SHARE)),
  };
}

/**
 * Without what a provider's strict mode may refuse: defaults, and a field that can only be null,
 * which is what a missing one counts as. The reply is validated here anyway.
 */
function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const { properties = {} } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => delete jsonSchema.default,
  });
  const fields = Object.entries(properties).filter(
    ([, field]) => typeof field === 'object' && field.type !== 'null',
  );
  return {
    type: 'object',
    properties: Object.fromEntries(fields),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}
