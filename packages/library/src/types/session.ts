/** What a seat said to the room. Its texts are a model's or a person's: escape them to show them. */
export interface Speech {
  speaker: string;
  round: number;
  /** The round's title, in a protocol that goes in phases. */
  phase?: string;
  /** Markdown. */
  content: string;
  /** ISO 8601. */
  timestamp: string;
  /** The option that it backed, in words. */
  position?: string;
  confidence?: 'low' | 'medium' | 'high';
  /** The seat has no model, and only quotes the brief. */
  offline?: true;
}

/** A recommendation, which no person has signed. */
export interface Conclusion {
  recommendation: string;
  /** Markdown. */
  reasoning: string;
  /** `offline` stands in for a chair that has no model or failed. Code works out a `computed` one. */
  source: 'chair' | 'moderator' | 'offline' | 'computed';
}

/** Why the discussion ended. A later release may add to these. */
export type TerminationReason =
  | 'MaxRounds'
  | 'Consensus'
  | 'ModeratorDecision'
  | 'Keyword'
  | 'NoAnswers'
  | 'ClosedEarly'
  | 'CostCap'
  | 'Completed'
  | 'DraftsAgreed'
  | 'TooFewVoices'
  | 'NoChair'
  | 'OneCall'
  | 'PlanChosen'
  | 'Fallback'
  | 'RulesChecked';

/** One sitting of a council on one question, once it is over. */
export interface Session {
  id: string;
  question: string;
  transcript: Speech[];
  /** Null if nobody answered, or the session was stopped. */
  conclusion: Conclusion | null;
  /** A round that a keyword or a consensus cut short is not counted. */
  roundsCompleted: number;
  terminationReason: TerminationReason;
  /** Whether it was stopped before its end, as by its signal. */
  aborted: boolean;
  /** Each seat that differs from the conclusion, in its own words. */
  dissent: { speaker: string; stance: string; content: string }[];
  /** The seats that failed or never took part. */
  emptyChairs: { name: string; cause: string }[];
  /** Sentences on what else the record lacks, such as shortened history or unknown prices. */
  gaps: string[];
  /** The text that `council run` prints for this `--format` and `--detail`. */
  export(
    format: 'markdown' | 'adr' | 'transcript' | 'record',
    detail?: 'result' | 'phases' | 'all',
  ): string;
}

/** What the whole room may know, as it happens. A later release may add types. */
export type SessionEvent =
  | { type: 'session.started'; sessionId: string; seats: string[] }
  | {
      type: 'turn.started';
      turnId: string;
      speaker: string;
      /** Absent for a turn outside the rounds, such as the chair's. */
      round?: number;
      phase?: string;
      /** It streams no text, and its speech is told when the phase closes. */
      sealed: boolean;
    }
  | {
      type: 'turn.text';
      turnId: string;
      speaker: string;
      text: string;
      /** Where `text` goes in the turn's words. It replaces any that are there from this point on. */
      offset: number;
    }
  | {
      type: 'turn.ended';
      turnId: string;
      speaker: string;
      status: 'answered' | 'skipped' | 'timed-out' | 'stopped' | 'failed';
      /** Why there is no answer, in words. */
      cause?: string;
    }
  | { type: 'speech'; turnId: string; speech: Speech };
