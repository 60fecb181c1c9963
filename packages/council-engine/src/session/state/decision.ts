import type { DraftOf } from '../events';
import type { Sectioned } from '../sections';
import type { Choice, ConclusionSource, VoteResult } from '../terms';
import type { Phase } from './phase';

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
