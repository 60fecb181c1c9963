import { z } from 'zod';

/** More of what a model is saying. Deltas are never stored. */
export const Delta = z.object({
  turnId: z.string(),
  attempt: z.int(),
  /** Where `text` goes in the speech. Anything already there from this point on is replaced. */
  offset: z.int(),
  /** Always empty in a sealed turn. */
  text: z.string(),
  /** How many characters the model has sent, which shows progress without showing words. */
  received: z.int(),
});
export type Delta = z.infer<typeof Delta>;
