import type { Attachment } from '../council/framing';
import type { Act } from './act';
import type { DraftOf } from './events';
import type { Rules } from './rules-state';
import type { Sectioned } from './sections';
import type { ContextSource } from './terms';
import {
  type ActionStatus,
  type Choice,
  type ConclusionSource,
  type DecisionRule,
  type Detail,
  type Computation,
  type FloorSettings,
  type Happened,
  type Holder,
  type MeetingSettings,
  type Outline,
  type Pause,
  type ReviewOutcome,
  type SeatRole,
  type TerminationReason,
  type VoteResult,
} from './terms';
import type { Remark, Turn } from './turn';

export const PHASES = [
  'lobby',
  'openings',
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

/** Someone who asks, after the start, to be let in or to be given a seat. */
export interface Knock {
  person: Person;
  wantsSeat: boolean;
}

export interface Option {
  id: string;
  label: string;
  /** The seat that proposed it, when it was not part of the question. */
  seatId?: string;
}

/** An option that was withdrawn, or merged into another, which then has its backers. */
export interface FormerOption extends Option {
  into?: string;
}

export interface Seat {
  id: string;
  role: SeatRole;
  /** Absent for a seat that a person added for themselves: it goes by their name. */
  name?: string;
  /** Tells apart the people who chose the same name, counting from 1. */
  namesake: number;
  /** Which of its protocol's own seats it is, whatever it is called. */
  part?: string;
  charter: string;
  checklist: readonly string[];
  holder: Holder;
  muted: boolean;
}

export interface FormerSeat extends Seat {
  /** The phase in which it was removed. */
  during: Phase;
}

/** From a person's seat to an AI seat, through the moderator. */
export interface Question {
  seq: number;
  from: string;
  to: string;
  text: string;
  dismissed: boolean;
}

/** A seat that the moderator has called on, waiting for the floor. */
export interface CalledSeat {
  seatId: string;
  prompt?: string;
  question?: number;
  retry: boolean;
}

/** One of a protocol's phases, in which all who are asked answer at the same time. */
export interface Stage {
  /** The seq at which it opened, by which its turns refer to it. */
  seq: number;
  /** Also the name of its form. */
  name: string;
  title: string;
  role: SeatRole;
  round?: number;
  sealed: boolean;
  except: readonly string[];
  /** Where it is not for all the others, the seats that it is for. */
  only?: readonly string[];
  /** How many turns each model's seat gets at once, if more than one. */
  times?: number;
  /** The first answer closes it, and cancels the other turns. */
  race?: boolean;
  /** It neither pauses for a failure nor calls a degraded provider. */
  tolerant?: boolean;
  /** Whether the moderator has given its AI seats the go-ahead. */
  cleared: boolean;
  closedAt?: number;
}

/** What models are shown in place of the question, the criteria and the brief. */
export interface Context {
  seq: number;
  source: ContextSource;
  question: string;
  criteria: readonly string[];
  text: string;
}

export interface Conclusion extends Sectioned {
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

export interface SessionState {
  id: string;
  seq: number;
  openedAt: string;
  startedAt?: string;
  phase: Phase;

  question: string;
  brief: string;
  attachments: readonly Attachment[];
  criteria: readonly string[];
  options: readonly Option[];
  formerOptions: readonly FormerOption[];
  /** The seq of the last edit to any of the above in the lobby, or 0. Earlier openings are stale. */
  framedAt: number;

  councilName?: string;
  protocol: string;
  protocolVersion: number;
  settings: FloorSettings;
  /** Absent where the seats simply speak in rounds. */
  outline?: Outline;
  detail?: Detail;
  meeting: MeetingSettings;
  /** In millionths of a dollar. */
  costCap?: number;
  rule: DecisionRule;
  quorum?: number;
  aiBallotsCount: boolean;

  /** Absent in an unattended session. */
  moderatorId?: string;
  deciderId?: string;
  /** Everyone who has had a part in it. Those who only observe are not listed. */
  people: readonly Person[];
  knocks: readonly Knock[];
  /** The people whom the moderator has put out of the room. */
  removed: readonly string[];
  /** In speaking order. */
  seats: readonly Seat[];
  formerSeats: readonly FormerSeat[];

  /** Only where rule seats sit. */
  rules?: Rules;

  stages: readonly Stage[];
  stagesEnded: boolean;
  context?: Context;
  computations: readonly (Computation & { seq: number })[];
  /** The seats, in the order in which they go by "Seat A", "Seat B" and so on. */
  aliases: readonly string[];

  turns: readonly Turn[];
  remarks: readonly Remark[];
  questions: readonly Question[];
  acts: readonly Act[];
  /** Seats, in the order in which their hands went up. */
  hands: readonly string[];
  called: readonly CalledSeat[];
  /** Seats whose next turn the moderator has skipped ahead of time. */
  skipping: readonly string[];
  /** The AI seat that has been given the go-ahead. */
  cleared?: string;
  floorClosed: boolean;
  pause?: Pause;
  /** These two are in milliseconds by the server's clock. */
  pausedAt?: number;
  endsAt?: number;
  /** The seq at which the moderator last went on past a met condition or an ending, or 0. */
  wentOnAt: number;
  roundsCompleted: number;

  termination?: TerminationReason;
  conclusion?: Conclusion;
  vote?: Vote;
  actions: readonly Action[];
  decision?: Decision;
  ending?: Ending;

  /** Oldest first. The last one stands, and corrects the others. */
  reviews: readonly OutcomeReview[];
  tags: readonly string[];
  /** The session that this one reconvenes. */
  supersedes?: string;
  sample?: true;
  /** The sessions that reconvened this one. */
  successors: readonly { sessionId: string; at: string }[];
  redactions: readonly Redaction[];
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
    attachments: [],
    criteria: [],
    options: [],
    formerOptions: [],
    framedAt: 0,
    protocol: '',
    protocolVersion: 0,
    settings: {
      maxRounds: 0,
      turnStrategy: 'round-robin',
      includeHistory: true,
      turnTimeoutSeconds: 0,
    },
    meeting: { openings: false, onTime: 'nudge', pace: 'flow' },
    rule: 'decider',
    aiBallotsCount: false,
    people: [],
    knocks: [],
    removed: [],
    seats: [],
    formerSeats: [],
    stages: [],
    stagesEnded: false,
    computations: [],
    aliases: [],
    turns: [],
    remarks: [],
    questions: [],
    acts: [],
    hands: [],
    called: [],
    skipping: [],
    floorClosed: false,
    wentOnAt: 0,
    roundsCompleted: 0,
    actions: [],
    reviews: [],
    tags: [],
    successors: [],
    redactions: [],
  };
}

/** Stands in for a part that was redacted. */
export const MISSING = '[removed]';
