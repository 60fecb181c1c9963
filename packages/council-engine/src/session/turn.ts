import type { FailureCause, Source, Usage } from '../models/model';
import type { Sectioned } from './sections';
import type {
  Cap,
  ChosenBy,
  Holder,
  NoAnswer,
  Position,
  Proposal,
  Search,
  SeatRole,
} from './terms';

/** Openings come before the first round. */
export const OPENING_ROUND = 0;

/** One attempt to get a turn's answer from a model. */
export interface Call {
  startedAt: string;
  saw: number;
  reserved: number | null;
  shortened: number;
  search?: Search;
  /** Absent while the call runs, and for good if the server died during it. */
  end?: {
    at: string;
    usage: Usage;
    cost: number | null;
    cause?: FailureCause;
    detail?: string;
    partial?: string;
    sources?: Source[];
  };
}

/** What a seat said to the room, in a turn or in a remark. */
export interface Statement extends Sectioned {
  id: string;
  seatId: string;
  /** Who held the seat at the time. */
  holder: Holder;
  round?: number;
  /** The seq of its stage, if it is in one. */
  stage?: number;
  /** Which of its seat's turns it is, where a stage gives the seat several at once. */
  nth?: number;
  /** The seq at which the room heard it. */
  heardAt?: number;
  /** Empty when it was said aloud, or is only a change of position. */
  speech?: string;
  aloud?: boolean;
  position?: Position;
  /** The option that the seat backed until this remark, after which it backs none. */
  withdraws?: string;
  changeMyMind?: string;
  /** A model's own words, where names have been put in for the aliases that it used. */
  written?: Pick<Statement, 'speech' | 'sections'>;
}

export interface Remark extends Statement {
  heardAt: number;
  at: string;
}

export interface Turn extends Statement {
  seq: number;
  role: SeatRole | 'check';
  form: string;
  chosenBy?: ChosenBy;
  prompt?: string;
  /** The question that it answers, which is then its prompt. */
  question?: number;
  retry: boolean;
  /** Whether its holder answers in place of the chair or the checker. */
  standsIn: boolean;
  /** Until it is revealed, which a ballot's turn and a replaced opening never are. */
  sealed: boolean;
  /** An opening filed after the others were revealed. */
  late?: boolean;
  calls: readonly Call[];
  /** Why its next call is not being made. */
  held?: { cap: Cap; needed: number };
  /** How many times it has been held. */
  holds: number;
  /** When a person's time runs out, in milliseconds by the server's clock. */
  dueAt?: number;
  /** What the moderator added to a model's time. */
  extraSeconds: number;
  status: 'open' | 'answered' | NoAnswer;
  /** Whether it was skipped by its own holder. */
  passed?: boolean;
  /** Whether it was skipped because its time ran out. */
  expired?: boolean;
  /** Whether the moderator stopped it to overrule the AI moderator. */
  overruled?: boolean;
  /** Whether it was stopped because another answer came first. */
  cancelled?: boolean;
  /** Where it failed because its provider was degraded: until when, by the server's clock. */
  degradedUntil?: number;
  endedAt?: string;
  cause?: FailureCause;
  proposal?: Proposal;
  fields?: Record<string, unknown>;
}
