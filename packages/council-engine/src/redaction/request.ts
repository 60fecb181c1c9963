import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { line, text } from '../input/text';

const words = (schema: z.ZodString) =>
  schema.refine((value) => value === '' || /[\p{L}\p{N}\p{S}]/u.test(value.replaceAll('`', '')), {
    error: 'must hold more than punctuation',
  });

/** What an admin wants gone. */
export const Unwanted = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('passage'), passage: words(text(LIMITS.passage)) }),
  z.strictObject({
    kind: z.literal('name'),
    personId: text(LIMITS.name),
    /** How others wrote it, such as a first name alone. The name in full always goes. */
    spellings: z.array(words(line(LIMITS.name))).max(...atMost(LIMITS.spellings, 'spellings')),
  }),
]);
export type Unwanted = z.infer<typeof Unwanted>;

export const RedactionReason = line(LIMITS.option);
