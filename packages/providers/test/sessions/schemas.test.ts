import { LIMITS, PROTOCOLS } from '@council/engine';
import { defaultJson } from '@council/testing';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { expect, test } from 'vitest';
import { mockedSessions } from './session';

const { mock, call, unattended } = await mockedSessions();

const numbered = (length, word) => Array.from({ length }, (_, at) => `${word} ${at + 1}`);
const seats = (count) =>
  numbered(count, 'Seat').map((name) => ({ name, charter: 'Costs.', model: 'openai/seat' }));

/** The protocols that have limits of their own, at those limits. Any other sits with three seats. */
const LARGEST = {
  'a full panel @thorough': {
    protocol: 'panel',
    seats: seats(LIMITS.seats),
    settings: { maxRounds: 1, turnStrategy: 'moderator-directed' },
  },
  'a full Challenge @thorough': { protocol: 'challenge', seats: seats(LIMITS.seats) },
  'a full, quick Challenge': {
    protocol: 'challenge',
    seats: seats(LIMITS.seats),
    settings: { depth: 'quick' },
  },
  'a Challenge with one rival, no options and a long brief': {
    protocol: 'challenge',
    seats: seats(2),
    options: [],
    brief: 'Word '.repeat(LIMITS.contextWords + 1),
  },
  Plan: { protocol: 'plan', seats: seats(2), chair: undefined, settings: { drafts: 1 } },
  Review: { protocol: 'review', seats: [] },
  'a Review that explains': { protocol: 'review', seats: [], facts: { margin_erosion_pts: 9 } },
  'a direct answer': { protocol: 'direct', seats: undefined },
};

/** Later schemas have a field for each point made earlier, so every list is filled. */
function fullest({ schema, model }) {
  const full = JSON.stringify(schema, (_, node) =>
    node?.maxItems ? { ...node, minItems: node.maxItems } : node,
  );
  return { json: defaultJson({ schema: JSON.parse(full), model }) };
}

const DEPTH = Symbol('depth');

function nodesOf(schema, depth = 0) {
  const nested = [...Object.values(schema.properties ?? {}), schema.items ?? []].flat();
  return [
    { ...schema, [DEPTH]: depth },
    ...nested.flatMap((node) => nodesOf(node, depth + 1)),
    ...(schema.anyOf ?? []).flatMap((node) => nodesOf(node, depth)),
  ];
}

const SHARED = 'type description enum anyOf items properties required additionalProperties';

/** From what each provider documents of its structured output. Gemini's `maxItems` is left out on purpose. */
const KEYWORDS = {
  openai: `${SHARED} minItems maxItems`.split(' '),
  anthropic: `${SHARED} title minItems`.split(' '),
  gemini: `${SHARED} title minItems propertyOrdering`.split(' '),
};
const WITHIN_LIMITS = {
  openai(schema, nodes) {
    const names = nodes.flatMap(({ properties = {} }) => Object.keys(properties));
    const values = nodes.flatMap((node) => node.enum ?? []);
    // The SDK's own check: closed objects, and no optional field.
    expect(toStrictJsonSchema(schema)).toEqual(schema);
    expect(Math.max(...nodes.map((node) => node[DEPTH]))).toBeLessThanOrEqual(10);
    expect(names.length).toBeLessThanOrEqual(5_000);
    expect(values.length).toBeLessThanOrEqual(1_000);
    expect([...names, ...values].join('').length).toBeLessThanOrEqual(120_000);
  },
  anthropic(_, nodes) {
    const unions = nodes.filter(({ anyOf, type }) => anyOf ?? Array.isArray(type));
    expect(unions.length).toBeLessThanOrEqual(16);
    expect(nodes.filter(({ minItems }) => minItems > 1)).toEqual([]);
  },
  gemini(_, nodes) {
    const values = nodes.flatMap((node) => node.enum ?? []);
    expect(values.filter((value) => typeof value !== 'string')).toEqual([]);
  },
};

const AS_SHIPPED = PROTOCOLS.filter(({ id }) =>
  Object.values(LARGEST).every(({ protocol }) => protocol !== id),
).map(({ id, name }) => [name, { protocol: id, seats: seats(3) }]);

test.each([...Object.entries(LARGEST), ...AS_SHIPPED])(
  'each provider takes the schemas of %s',
  async (_, council) => {
    mock.reply(fullest);
    const room = await unattended({ options: numbered(LIMITS.options, 'Option'), ...council });
    expect(room.state.turns.filter(({ status }) => status !== 'answered')).toEqual([]);
    expect(room.state.conclusion.source).not.toBe('offline');
    const distinct = new Map(mock.requests.map((sent) => [JSON.stringify(sent.schema), sent]));

    for (const { schemaName: name, schema: json } of distinct.values()) {
      // Anthropic may refuse a schema that seems to ask for the model's own thinking.
      expect(JSON.stringify(json)).not.toMatch(/reasoning|thinking|step.by.step/i);
      for (const [provider, expectWithinLimits] of Object.entries(WITHIN_LIMITS)) {
        await call(provider, { request: { schema: { name, json } } });
        const { schema } = mock.requests.at(-1);
        const nodes = nodesOf(schema);

        const keywords = new Set(nodes.flatMap((node) => Object.keys(node)));
        const unknown = [...keywords].filter((keyword) => !KEYWORDS[provider].includes(keyword));
        expect(unknown, `${name} for ${provider}`).toEqual([]);
        const choices = nodes.flatMap(({ enum: values, required }) => [values, required]);
        expect(choices, `${name} for ${provider}`).not.toContainEqual([]);
        expectWithinLimits(schema, nodes);
      }
    }
  },
);
