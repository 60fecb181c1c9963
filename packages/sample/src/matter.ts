import type { DecisionRule, ReviewOutcome } from '@council/engine';

/** One answer to a question, and what can be said for it. */
export interface Case {
  option: string;
  /** Strongest first. */
  reasons: readonly [string, ...string[]];
  /** What would move someone who holds it. */
  unless: string;
}

export type Step = readonly [title: string, detail: string, role: string, ...dependsOn: number[]];

export interface Approach {
  summary: string;
  steps: readonly Step[];
}

interface Story {
  daysAgo: number;
  tags: readonly string[];
  motion: string;
  /** Without it, the decider declines to sign. */
  signed?: { expected: string; confidence: number; action: string; reason?: string };
  hindsight?: { outcome: ReviewOutcome; objectorsWereRight: boolean; note: string };
  /** Held once this one has been reviewed, to reconvene it. */
  sequel?: Matter;
}

interface Framed extends Story {
  question: string;
  brief: string;
}

interface Argued extends Framed {
  /** The case that the motion adopts. */
  for: Case;
  against: Case;
}

export interface PanelMatter extends Argued {
  protocol: 'panel';
  council: string;
  rule?: DecisionRule;
  /** How many of the three people still hold the case against when they vote. */
  holdouts: 0 | 1 | 2;
}

export interface DebateMatter extends Argued {
  protocol: 'debate';
  verdict: 'agreed' | 'survived' | 'modified' | 'overturned';
}

export interface PlanMatter extends Framed {
  protocol: 'plan';
  approach: Approach;
  /** What one of the three planners would do instead. */
  rival?: Approach;
  critique: string;
}

export interface ReviewMatter extends Story {
  protocol: 'review';
  /** A scenario of a shipped rule set, which gives the question, the brief and the facts. */
  scenario: string;
}

/** The script of one made-up session. What it leaves open, luck decides. */
export type Matter = PanelMatter | DebateMatter | PlanMatter | ReviewMatter;
