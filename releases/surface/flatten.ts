import { addFacts, type Facts } from './lines';

/** Whether a program sends a value, or gets it. Only what it sends can have too much asked of it. */
export type Way = 'sent' | 'given';

/** A place, and its JSON Schema, in which a function has `parameters` and `returns`. */
export type Entry = [place: string, way: Way, schema: object];

const LIMITS = {
  'at most': ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'],
  'at least': ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'],
};

const limitsOf = (schema) =>
  Object.entries(LIMITS).flatMap(([side, keywords]) =>
    keywords
      .filter((keyword) => Math.abs(schema[keyword]) < Number.MAX_SAFE_INTEGER)
      .map((keyword) => `${side} ${schema[keyword]}`),
  );

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? schema.allOf;

const mayBeNull = (schema) =>
  [schema.type].flat().includes('null') || (variantsOf(schema) ?? []).some(mayBeNull);

/** So that each of a union's objects has a place of its own. */
function tagOf({ properties }): string {
  const tag = (properties?.type ?? properties?.kind)?.const;
  return tag === undefined ? '' : `(${tag})`;
}

function kindsOf(schema): string[] {
  const quoted = (values) => values.map((value) => JSON.stringify(value));
  if ('const' in schema) return quoted([schema.const]);
  if (schema.enum) return quoted(schema.enum);
  // A name that may be spelt in several ways lists its choices as examples.
  return [...[schema.type ?? 'any'].flat(), ...quoted(schema.examples ?? [])];
}

/** A `$ref` is looked up in `document`, or else in the entry's own schema. */
export function flatten(entries: Entry[], document?: object): Facts {
  const facts: Facts = new Map();

  function walk(at: string, way: Way, schema, root, refs: string[]): void {
    const { $ref } = schema;
    if (refs.includes($ref)) return addFacts(facts, at, 'itself');
    if ($ref) {
      const [, ...keys] = $ref.split('/');
      const target = keys.reduce((part, key) => part[key], root);
      return walk(at, way, target, root, [...refs, $ref]);
    }
    const into = (place: string, part, partWay = way) => walk(place, partWay, part, root, refs);
    const place = at + tagOf(schema);

    if (way === 'sent') addFacts(facts, place, ...limitsOf(schema));
    if (way === 'sent' && 'default' in schema) {
      addFacts(facts, place, `default ${JSON.stringify(schema.default)}`);
    }
    const variants = variantsOf(schema);
    if (variants) return variants.forEach((variant) => into(place, variant));
    addFacts(facts, place, ...kindsOf(schema));

    function members({ properties = {}, required = [] as string[] }, partWay: Way, placeOf): void {
      for (const [name, member] of Object.entries(properties)) into(placeOf(name), member, partWay);
      for (const name of required) {
        if (partWay === 'sent') addFacts(facts, place, `needs ${name}`);
        else if (!mayBeNull(properties[name] ?? {})) addFacts(facts, placeOf(name), 'always');
      }
    }
    members(schema, way, (name) => `${place}.${name}`);
    if (schema.items) into(`${place}[]`, schema.items);
    if (schema.additionalProperties) into(`${place}.*`, schema.additionalProperties);
    if (schema.returns) {
      members(schema.parameters, way === 'sent' ? 'given' : 'sent', (nth) => `${place}(${nth})`);
      into(`${place}()`, schema.returns);
    }
  }

  for (const [place, way, schema] of entries) walk(place, way, schema, document ?? schema, []);
  return new Map([...facts].filter(([, all]) => all.size > 0));
}
