import { z } from 'zod';
import { Stance, type Value } from './rule-set';

const ids = z.array(z.string());

/** What one seat's rules make of the facts. Each of its rules is in one of the first three lists. */
export const Findings = z.object({
  /** That of the most severe rule that fired. */
  stance: Stance.nullable(),
  fired: ids,
  passed: ids,
  unchecked: ids,
  /** The fields that the unchecked rules lack. */
  missing: z.array(
    z.object({
      field: z.string(),
      /** Whether a blocker turns on it. */
      blocks: z.boolean(),
      /** Whether the brief uses one of its tripwires. */
      unclear: z.boolean(),
    }),
  ),
});
export type Findings = z.infer<typeof Findings>;

export interface Check {
  findings: Findings;
  /** The derived values that could be worked out. */
  derived: Record<string, Value>;
}

export const Direction = z.enum([
  'blocked',
  'decline',
  'confirm-first',
  'trade-off',
  'conditional',
  'insufficient-facts',
  'proceed',
]);
export type Direction = z.infer<typeof Direction>;

export function directionOf(seats: readonly Findings[]): Direction {
  const says = (stance: Stance) => seats.some((seat) => seat.stance === stance);
  const missing = seats.flatMap((seat) => seat.missing);

  if (says('blocker')) return 'blocked';
  if (says('no') && !says('yes')) return 'decline';
  if (missing.some(({ blocks, unclear }) => blocks && unclear)) return 'confirm-first';
  if (says('no')) return 'trade-off';
  if (says('conditional')) return 'conditional';
  if (seats.every(({ fired, passed }) => fired.length + passed.length === 0))
    return 'insufficient-facts';
  return 'proceed';
}
