import type { Fact, FactSource, Rejection } from '../rules/facts';
import type { Check, Direction, Findings } from '../rules/findings';
import type { RuleSet } from '../rules/rule-set';

export interface Adopted {
  set: RuleSet;
  /** Whether the conclusion follows from the rules, as against their only sitting in. */
  decides: boolean;
  /** Whether the facts are to be read from the brief, as they are when none were given. */
  readsBrief: boolean;
  /** The longest brief that a model is given to read. */
  readingTokens: number;
}

export interface StatedFact extends Fact {
  seq: number;
  source: FactSource;
  /** The person who stated it. */
  by?: string;
}

interface SeatCheck extends Check {
  seq: number;
  at: string;
  /** What the check before it found. */
  former?: Findings;
}

/** A session's rule set, and all that has been stated and found under it. */
export interface Rules extends Adopted {
  /** In the order stated, with those that were later corrected. */
  facts: readonly StatedFact[];
  /** These two are by seat, and hold each seat's latest. */
  readings: Readonly<Record<string, { source: FactSource; rejected: readonly Rejection[] }>>;
  checks: Readonly<Record<string, SeatCheck>>;
  direction?: Direction;
  formerDirection?: Direction;
}
