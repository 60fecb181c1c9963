import { z } from 'zod';
import { ModelName } from './model';

/** The models that a protocol takes by how much a job deserves, where the council names none. */
export const Tiers = z
  .object({ cheapest: ModelName, standard: ModelName, strongest: ModelName })
  .partial();
export type Tiers = z.infer<typeof Tiers>;
