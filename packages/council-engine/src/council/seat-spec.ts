import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { line, optionalText } from '../input/text';
import { ModelName } from '../models/model';

export const CHECKLIST_LIMIT = 20;

const holder = { model: ModelName.optional(), person: z.boolean().optional() };

const oneHolder = z.refine<{ model?: string; person?: boolean }>(
  ({ model, person }) => !(model && person),
  { path: ['model'], error: 'cannot be set when a person holds the seat' },
);

/** For a place that is written as a bare name. */
const rather = (advice: string): z.core.$ZodObjectParams => ({
  error: ({ input }) => (typeof input === 'string' ? advice : undefined),
});

/** A seat as a council file writes it. With neither a model nor a person, it is offline. */
export const SeatSpec = z
  .strictObject(
    {
      name: line(LIMITS.name),
      charter: optionalText(LIMITS.passage).optional(),
      /** What the seat wants to know of any brief. */
      checklist: z
        .array(line(LIMITS.option))
        .max(...atMost(CHECKLIST_LIMIT, 'questions'))
        .optional(),
      ...holder,
    },
    rather('must be written as { name: … }'),
  )
  .check(oneHolder);
export type SeatSpec = z.infer<typeof SeatSpec>;

/** Who holds a place that has no charter: the chair, or the checker. */
export const Holding = z
  .strictObject(holder, rather('must be written as { model: PROVIDER/ID } or { person: true }'))
  .check(oneHolder);
export type Holding = z.infer<typeof Holding>;
