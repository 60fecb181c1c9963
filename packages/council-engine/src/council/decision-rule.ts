import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { DecisionRule } from '../session/terms';

const quorum = { error: `must be a whole number from 1 to ${LIMITS.seats}` };

/** How a vote is counted. It is fixed when the session starts. */
export const DECISION_RULE = {
  rule: DecisionRule.default('decider'),
  quorum: z.int(quorum).min(1, quorum).max(LIMITS.seats, quorum).optional(),
  aiBallotsCount: z.boolean().default(false),
};
