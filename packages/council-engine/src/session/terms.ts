import { z } from 'zod';
import { ModelName } from '../models/model';

/** All but the first are asked like any seat, but neither deliberate nor vote. */
export const SeatRole = z.enum(['seat', 'chair', 'moderator', 'checker', 'rules']);
export type SeatRole = z.infer<typeof SeatRole>;

export const Holder = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), personId: z.string() }),
  z.object({ kind: z.literal('model'), model: ModelName }),
  z.object({ kind: z.literal('offline') }),
  /** Kept for a person, and not taken. */
  z.object({ kind: z.literal('vacant') }),
]);
export type Holder = z.infer<typeof Holder>;

export const Confidence = z.enum(['low', 'medium', 'high']);
export type Confidence = z.infer<typeof Confidence>;

export const Position = z.object({ optionId: z.string(), confidence: Confidence.optional() });
export type Position = z.infer<typeof Position>;

/** An option that a sealed opening names. It joins the list only once the opening is revealed. */
export const Proposal = z.object({ label: z.string(), confidence: Confidence.optional() });
export type Proposal = z.infer<typeof Proposal>;

export const Side = z.enum(['people', 'ai']);
export type Side = z.infer<typeof Side>;

export const Office = z.enum(['moderator', 'decider']);
export type Office = z.infer<typeof Office>;

/** The session's own cap on cost, or its workspace's for the month. */
export const Cap = z.enum(['session', 'month']);
export type Cap = z.infer<typeof Cap>;

export const TurnStrategy = z.enum(['round-robin', 'moderator-directed']);
export type TurnStrategy = z.infer<typeof TurnStrategy>;

/** What the floor reads of a council's settings. The rest belongs to the protocol. */
export const FloorSettings = z.looseObject({
  maxRounds: z.int(),
  turnStrategy: TurnStrategy,
  includeHistory: z.boolean(),
  turnTimeoutSeconds: z.number(),
});
export type FloorSettings = z.infer<typeof FloorSettings>;

/** The record's three depths: result only, phase summaries, everything. */
export const Detail = z.enum(['result', 'phases', 'all']);
export type Detail = z.infer<typeof Detail>;

/** The shape of a protocol that goes in stages, kept in the log so that it shows without the protocol. */
export const Outline = z.object({
  /** As planned. A session may skip some, or hold one twice. */
  stages: z.array(z.object({ name: z.string(), title: z.string() })),
  /** What the protocol calls its conclusion. */
  conclusion: z.string(),
  fewestSeats: z.int(),
  /** How many seats it is meant for, each on a model family of its own. */
  families: z.int().optional(),
});
export type Outline = z.infer<typeof Outline>;

/** What a protocol's code worked out, kept so that it shows without that code. It holds no prose. */
export const Computation = z.object({ name: z.string(), value: z.json() });
export type Computation = z.infer<typeof Computation>;

/** Whether AI turns follow one another, or each waits for the moderator. */
export const Pace = z.enum(['flow', 'go-ahead']);
export type Pace = z.infer<typeof Pace>;

/** What happens when a person's time for a turn runs out. */
export const OnTime = z.enum(['nudge', 'skip']);
export type OnTime = z.infer<typeof OnTime>;

export const MeetingSettings = z.object({
  openings: z.boolean(),
  minutes: z.int().optional(),
  turnSeconds: z.int().optional(),
  onTime: OnTime,
  pace: Pace,
});
export type MeetingSettings = z.infer<typeof MeetingSettings>;

/** Who gave a seat the floor, when the order of seats did not. */
export const ChosenBy = z.enum(['moderator', 'ai-moderator', 'longest-wait']);
export type ChosenBy = z.infer<typeof ChosenBy>;

/** For a call that the council lets search the web: whether its model can. */
export const Search = z.enum(['allowed', 'unavailable']);
export type Search = z.infer<typeof Search>;

export const NoAnswer = z.enum(['skipped', 'timed-out', 'stopped', 'failed']);
export type NoAnswer = z.infer<typeof NoAnswer>;

export const TerminationReason = z.enum([
  'MaxRounds',
  'Consensus',
  'ModeratorDecision',
  'Keyword',
  'NoAnswers',
  'ClosedEarly',
  'CostCap',
  'Completed',
  'DraftsAgreed',
  'TooFewVoices',
  'NoChair',
  'OneCall',
  'PlanChosen',
  'Fallback',
  'RulesChecked',
]);
export type TerminationReason = z.infer<typeof TerminationReason>;

export const Pause = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('moderator') }),
  z.object({ reason: z.literal('no-answers') }),
  /** The last round is about to end while someone is still to be heard. */
  z.object({ reason: z.literal('last-call') }),
  /** A stage is about to close on a seat that failed, or with no answer at all. */
  z.object({ reason: z.literal('unanswered') }),
  /** A long brief was shortened, and the moderator may edit what the seats will see. */
  z.object({ reason: z.literal('context') }),
  z.object({ reason: z.literal('many-flags') }),
  z.object({ reason: z.literal('condition-met'), condition: TerminationReason }),
]);
export type Pause = z.infer<typeof Pause>;

/** A short brief as it is, the start of a long one, or one that the chair or the moderator wrote. */
export const ContextSource = z.enum(['brief', 'excerpt', 'chair', 'moderator']);
export type ContextSource = z.infer<typeof ContextSource>;

export const ConclusionSource = z.enum(['chair', 'moderator', 'offline', 'computed']);
export type ConclusionSource = z.infer<typeof ConclusionSource>;

export const DecisionRule = z.enum(['decider', 'majority', 'two-thirds', 'consent', 'unanimous']);
export type DecisionRule = z.infer<typeof DecisionRule>;

export const Choice = z.enum(['agree', 'abstain', 'disagree', 'block']);
export type Choice = z.infer<typeof Choice>;

export const ActionStatus = z.enum(['open', 'done', 'dropped']);
export type ActionStatus = z.infer<typeof ActionStatus>;

/** How a decision turned out. */
export const ReviewOutcome = z.enum(['confirmed', 'revised', 'reversed', 'inconclusive']);
export type ReviewOutcome = z.infer<typeof ReviewOutcome>;

/** Whether something that was foreseen came about. */
export const Happened = z.enum(['yes', 'no', 'unclear']);
export type Happened = z.infer<typeof Happened>;

export const Tally = z.record(Choice, z.int());
export type Tally = z.infer<typeof Tally>;

export const VoteResult = z.object({
  verdict: z.enum(['carried', 'not-carried', 'no-quorum']),
  people: Tally,
  ai: Tally,
});
export type VoteResult = z.infer<typeof VoteResult>;
