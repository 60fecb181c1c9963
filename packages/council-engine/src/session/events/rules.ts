import { z } from 'zod';
import { Fact, FactSource, Rejection } from '../../rules/facts';
import { Direction, Findings } from '../../rules/findings';
import { RuleSet, Value } from '../../rules/rule-set';
import { event, id } from './define';

export const RULE_EVENTS = [
  /** The session keeps its own copy of the set, so that no later edit reaches it. */
  event(
    'rules.adopted',
    {
      setId: id,
      version: z.int(),
      /** These three are as in `Adopted`. */
      decides: z.boolean(),
      readsBrief: z.boolean(),
      readingTokens: z.int(),
    },
    { set: RuleSet },
  ),
  /** `seatId` is the rule seat for which the brief was read. */
  event(
    'facts.stated',
    { source: FactSource, seatId: id.optional(), rejected: z.array(Rejection).optional() },
    { facts: z.array(Fact) },
  ),
  event(
    'rules.checked',
    { seatId: id, findings: Findings },
    { derived: z.record(z.string(), Value) },
  ),
  event('direction.found', { direction: Direction }, {}),
  /** The facts that a conclusion followed from have changed. */
  event('deliberation.reopened', {}, {}),
] as const;
