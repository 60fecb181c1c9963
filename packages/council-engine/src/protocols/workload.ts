import type { Holding, SeatSpec } from '../council/seat-spec';

/** In the measure of `estimateTokens`, for which a word and its space are about two. */
export const tokensIn = (words: number): number => words * 2;

export const SPEECH_TOKENS = 450;
export const CONCLUSION_TOKENS = 700;

/** Like calls to each of some seats. Those that no model holds make none. */
export interface Batch {
  by: readonly Partial<SeatSpec>[];
  /** To each. One, unless it is given. */
  calls?: number;
  /** The tokens of brief and discussion in the average one. */
  reads: number;
  /** The tokens in a reply as long as its instruction allows. */
  writes: number;
  search?: boolean;
}

/** What the size of a protocol's calls turns on, beside its cast and its settings. */
export interface Sizes {
  moderator: Holding;
  ruleSeats: readonly Holding[];
  /** The seats, with those that people will add. */
  voices: number;
  briefTokens: number;
  briefWords: number;
  /** All of the sealed openings together. */
  openingTokens: number;
}

/** The calls of a session that goes the longest way, up to and including its conclusion. */
export interface Workload {
  batches: Batch[];
  /** The tokens of brief and discussion that a seat reads to vote. */
  ballotReads: number;
}
