import { z } from 'zod';
import { ModelName } from './model';

/** The models that a protocol takes by how much a job deserves, where the council names none. */
export const Tiers = z
  .object({ cheapest: ModelName, standard: ModelName, strongest: ModelName })
  .partial();
export type Tiers = z.infer<typeof Tiers>;

export type Tier = keyof Tiers;
export const TIERS: readonly Tier[] = Tiers.keyof().options;
