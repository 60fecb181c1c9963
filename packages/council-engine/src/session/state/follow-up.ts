import type { DraftOf } from '../events';
import type { ActionStatus, Happened, ReviewOutcome } from '../terms';

export interface Action {
  text: string;
  ownerId: string;
  due: string;
  status: ActionStatus;
  /** Its latest change since it was assigned. */
  changed?: { at: string; by?: string };
}

export interface OutcomeReview {
  at: string;
  by?: string;
  outcome: ReviewOutcome;
  /** Whether the expected result came about, which is what the decider's confidence was in. */
  asExpected: Happened;
  /** Whether each objection came true, by seat. */
  objections: Readonly<Record<string, Happened>>;
  /** Whether what would have changed each mind happened, by seat. */
  conditions: Readonly<Record<string, Happened>>;
  /** When to look again. */
  againOn?: string;
  note?: string;
}

export interface Redaction {
  at: string;
  by?: string;
  kind: DraftOf<'redaction.made'>['data']['kind'];
  places: number;
  reason?: string;
}
