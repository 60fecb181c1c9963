import type { ContextSource, SeatRole } from '../terms';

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
