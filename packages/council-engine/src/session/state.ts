import type { FailureCause, Usage } from '../models/model';
import type { DraftOf } from './events';
import type {
  Choice,
  ChosenBy,
  ConclusionSource,
  DecisionRule,
  FloorSettings,
  Holder,
  NoAnswer,
  Pause,
  Position,
  SeatRole,
  TerminationReason,
  VoteResult,
} from './terms';

export const PHASES = [
  'lobby',
  'deliberating',
  'concluding',
  'motion',
  'voting',
  'signing',
  'ended',
] as const;
export type Phase = (typeof PHASES)[number];

export interface Person {
  id: string;
  name: string;
  guest: boolean;
}

export interface Option {
  id: string;
  label: string;
  /** The seat that proposed it, when it was not part of the question. */
  seatId?: string;
}

export interface Seat {
  id: string;
  role: SeatRole;
  /** Absent for a seat that a person added for themselves: it goes by their name. */
  name?: string;
  charter: string;
  checklist: readonly string[];
  holder: Holder;
}

/** One attempt to get a turn's answer from a model. */
export interface Call {
  startedAt: string;
  saw: number;
  reserved: number | null;
  shortened: number;
  /** Absent while the call runs, and for good if the server died during it. */
  end?: {
    at: string;
    usage: Usage;
    cost: number | null;
    cause?: FailureCause;
    detail?: string;
    partial?: string;
  };
}

export interface Turn {
  id: string;
  seq: number;
  seatId: string;
  role: SeatRole;
  /** Who held the seat when it was asked. */
  holder: Holder;
  form: string;
  round?: number;
  chosenBy?: ChosenBy;
  prompt?: string;
  retry: boolean;
  sealed: boolean;
  calls: readonly Call[];
  status: 'open' | 'answered' | NoAnswer;
  /** Whether it was skipped by its own holder. */
  passed?: boolean;
  endedAt?: string;
  cause?: FailureCause;
  speech?: string;
  position?: Position;
  fields?: Record<string, unknown>;
}

/** A seat that the moderator has called on, waiting for the floor. */
export interface CalledSeat {
  seatId: string;
  prompt?: string;
  retry: boolean;
}

export interface Conclusion {
  source: ConclusionSource;
  optionId?: string;
  recommendation: string;
  reasoning: string;
}

export interface Ballot {
  seq: number;
  seatId: string;
  /** Absent for a viewer from whom the ballot is still hidden. */
  choice?: Choice;
  reason?: string;
}

export interface Vote {
  /** Counts from 1. Rewording the motion starts the next vote. */
  number: number;
  motion: string;
  /** The option that the motion adopts, if it adopts one. */
  optionId?: string;
  /** The seats whose ballots count. */
  electorate: readonly string[];
  /** AI seats whose ballots are only advice. */
  advisers: readonly string[];
  quorum: number;
  /** Each seat's latest. */
  ballots: readonly Ballot[];
  result?: VoteResult;
}

export interface Action {
  text: string;
  ownerId: string;
  due: string;
}

export interface Decision {
  override: boolean;
  confidencePercent: number;
  reviewDate: string;
  expectedResult: string;
}

export interface Ending {
  kind: 'signed' | DraftOf<'session.ended'>['data']['ending'];
  at: string;
  by?: string;
  reason?: string;
  /** The phase that the session had reached. */
  during: Phase;
}

/** Something done to the floor, shown among the turns. */
export type Act = { seq: number; by?: string } & (
  | { kind: 'paused'; pause: Pause }
  | { kind: 'resumed' }
  | { kind: 'model-replaced'; seatId: string; from: Holder; to: Holder }
  | { kind: 'deliberation-ended'; reason: TerminationReason }
  | { kind: 'motion-reworded' }
);

export interface SessionState {
  id: string;
  seq: number;
  openedAt: string;
  phase: Phase;
  question: string;
  brief: string;
  councilName?: string;
  protocol: string;
  protocolVersion: number;
  settings: FloorSettings;
  rule: DecisionRule;
  quorum?: number;
  aiBallotsCount: boolean;
  /** Absent in an unattended session. */
  moderatorId?: string;
  deciderId?: string;
  people: readonly Person[];
  options: readonly Option[];
  seats: readonly Seat[];
  turns: readonly Turn[];
  called: readonly CalledSeat[];
  acts: readonly Act[];
  pause?: Pause;
  /** The seq at which the moderator last went on past a met condition, or 0. */
  wentOnAt: number;
  roundsCompleted: number;
  termination?: TerminationReason;
  conclusion?: Conclusion;
  vote?: Vote;
  actions: readonly Action[];
  decision?: Decision;
  ending?: Ending;
}

/** A session before its first event, which sets everything that is blank here. */
export function blankState(id: string): SessionState {
  return {
    id,
    seq: 0,
    openedAt: '',
    phase: 'lobby',
    question: '',
    brief: '',
    protocol: '',
    protocolVersion: 0,
    settings: {
      maxRounds: 0,
      turnStrategy: 'round-robin',
      includeHistory: true,
      turnTimeoutSeconds: 0,
    },
    rule: 'decider',
    aiBallotsCount: false,
    people: [],
    options: [],
    seats: [],
    turns: [],
    called: [],
    acts: [],
    wentOnAt: 0,
    roundsCompleted: 0,
    actions: [],
  };
}

/** Stands in for a part that was redacted. */
export const MISSING = '[removed]';
