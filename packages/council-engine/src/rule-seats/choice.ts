import { z } from 'zod';
import { atMost } from '../input/lists';
import { plainWords, problemsOf, report } from '../input/problems';
import { line } from '../input/text';
import { LIMITS } from '../input/limits';
import { ModelName, NO_MODEL } from '../models/model';
import { RULE_LIMITS } from '../rules/rule-set';
import { SoundRuleSet } from '../rules/soundness';

const name = line(LIMITS.name);

/** Not a union, whose errors would not say what is wrong inside a set. */
const nameOrSet = z.unknown().transform((given, context) => {
  const schema = typeof given === 'object' && given !== null ? SoundRuleSet : name;
  const parsed = schema.safeParse(given, { error: plainWords, reportInput: true });
  if (!parsed.success) report(problemsOf(parsed.error), context);
  return parsed.data ?? z.NEVER;
});

/** A council file's `rules`. A bare name is short for `{ set: NAME }`. */
export const RulesChoice = z.preprocess(
  (given: string | { set?: unknown; seats?: string[]; model?: string }) =>
    typeof given === 'string' ? { set: given } : given,
  z.strictObject({
    /** A set's id or name, or the set itself. Review has a default. */
    set: nameOrSet.optional(),
    /** Which of its seats sit. Without this, all that are switched on. */
    seats: z
      .array(name)
      .min(1)
      .max(...atMost(RULE_LIMITS.seats, 'rule seats'))
      .optional(),
    /** Reads the brief for them. */
    model: z
      .union([z.literal(NO_MODEL), ModelName], { error: `must be ${NO_MODEL} or PROVIDER/ID` })
      .optional(),
  }),
);
export type RulesChoice = z.output<typeof RulesChoice>;
