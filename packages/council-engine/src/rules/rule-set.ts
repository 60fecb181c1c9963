import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { line, optionalText, text } from '../input/text';

/** A rule set's shape. Sessions keep their set in the log, so these limits can only ever be raised. */

export const RULE_LIMITS = { seats: 10, fields: 30, rules: 60, scenarios: 20, expression: 500 };

/** From the most severe. */
export const Stance = z.enum(['blocker', 'no', 'conditional', 'yes']);
export type Stance = z.infer<typeof Stance>;

export const Operator = z.enum(['>', '>=', '<', '<=', '==', '!=']);
export type Operator = z.infer<typeof Operator>;

export const Value = z.union([z.number(), z.boolean(), z.string()], {
  error: ({ input }) =>
    input === undefined ? 'is required' : 'must be a number, a word, or true or false',
});
export type Value = z.infer<typeof Value>;

export const Slug = z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/, {
  error: 'must be up to 60 lower-case letters, digits and hyphens',
});

const FieldId = z
  .string()
  .max(LIMITS.name, { error: `must be at most ${LIMITS.name} characters` })
  .regex(/^[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)?$/, {
    error: 'must be lower-case letters, digits and underscores, such as cost_pct or variance.cost',
  });

const sentence = line(LIMITS.option);
const notes = optionalText(LIMITS.passage).default('');
const list = <T extends z.ZodType>(item: T, limit: number, what: string) =>
  z.array(item).max(...atMost(limit, what));

const MEASURE = {
  id: FieldId,
  label: sentence,
  type: z.enum(['number', 'percent', 'ratio', 'money', 'boolean', 'choice']),
  /** The word after a number, such as "days". */
  unit: line(LIMITS.name).optional(),
  choices: list(line(LIMITS.name), LIMITS.options, 'choices').optional(),
};

/** A fact that a proposal can state. */
export const FactField = z.strictObject({
  ...MEASURE,
  /** What it means, for whoever reads the brief. */
  hint: optionalText(LIMITS.passage).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  /** Words that show a brief to be touching on it. */
  tripwires: list(line(LIMITS.name), LIMITS.options, 'tripwires').default([]),
});
export type FactField = z.infer<typeof FactField>;

/** Worked out, in CEL, from its seat's fields and the derived values before it. */
const Derived = z.strictObject({ ...MEASURE, expression: text(RULE_LIMITS.expression) });
type Derived = z.infer<typeof Derived>;

/** What a rule can be about. */
export type Measure = Omit<Derived, 'expression'> & Pick<FactField, 'min' | 'max'>;

export const Rule = z.strictObject({
  id: Slug,
  description: sentence,
  field: FieldId,
  operator: Operator,
  threshold: Value,
  stance: Stance,
});
export type Rule = z.infer<typeof Rule>;

export const RuleSeat = z.strictObject({
  id: Slug,
  name: line(LIMITS.name),
  charter: notes,
  enabled: z.boolean().default(true),
  /** For the model that explains this seat's findings. It changes no stance. */
  narration: notes,
  fields: list(FactField, RULE_LIMITS.fields, 'fields'),
  derived: list(Derived, RULE_LIMITS.fields, 'derived values').default([]),
  rules: list(Rule, RULE_LIMITS.rules, 'rules'),
});
export type RuleSeat = z.infer<typeof RuleSeat>;

const MOST_FACTS = RULE_LIMITS.seats * RULE_LIMITS.fields;

/** Facts as someone wrote them, by field. They mean something only beside a rule set. */
export const WrittenFacts = z
  .record(
    z.string(),
    z.union([Value.nullable(), z.record(z.string(), Value.nullable())], {
      error: 'must be one value, such as 15% or yes',
    }),
  )
  .refine((facts) => Object.keys(facts).length <= MOST_FACTS, {
    error: `the limit is ${MOST_FACTS} facts`,
    abort: true,
  });
export type WrittenFacts = z.infer<typeof WrittenFacts>;

export const Scenario = z.strictObject({
  id: Slug,
  name: line(LIMITS.name),
  question: text(LIMITS.question),
  brief: notes,
  facts: WrittenFacts,
});
export type Scenario = z.infer<typeof Scenario>;

export const RuleSet = z.strictObject({
  format: z.literal(1, { error: 'must be 1; a later format needs a later Council' }).default(1),
  id: Slug,
  name: line(LIMITS.name),
  version: z.int().min(1).default(1),
  description: notes,
  /** Its thresholds are examples, and no organisation's policy. */
  illustrative: z.boolean().default(false),
  /** For the chief of staff's model. It changes no direction. */
  persona: notes,
  assumptions: list(sentence, LIMITS.criteria, 'assumptions').default([]),
  leftOut: list(sentence, LIMITS.criteria, 'matters left out').default([]),
  seats: list(RuleSeat, RULE_LIMITS.seats, 'rule seats').min(1),
  scenarios: list(Scenario, RULE_LIMITS.scenarios, 'scenarios').default([]),
});
export type RuleSet = z.infer<typeof RuleSet>;

export const fieldsOf = ({ seats }: Pick<RuleSet, 'seats'>): FactField[] =>
  seats.flatMap(({ fields }) => fields);

export const measuresOf = ({ fields, derived }: RuleSeat): Measure[] => [...fields, ...derived];

export const measureOf = (seat: RuleSeat, id: string): Measure | undefined =>
  measuresOf(seat).find((measure) => measure.id === id);

export const isNumeric = ({ type }: Pick<Measure, 'type'>): boolean =>
  type !== 'boolean' && type !== 'choice';

export const operatorsFor = (measure: Measure): readonly Operator[] =>
  isNumeric(measure) ? Operator.options : ['==', '!='];
