import { z } from 'zod';
import { FailureCause, Usage } from '../models/model';
import {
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

const id = z.string();
const prose = z.string();
const flag = z.literal(true).optional();

/** Every part is optional, because a reader may get an event with parts withheld or redacted. */
function event<T extends string, D extends z.ZodRawShape, P extends z.ZodRawShape>(
  type: T,
  data: D,
  parts: P,
) {
  return z.object({
    type: z.literal(type),
    data: z.object(data),
    parts: z.object(parts).partial().optional(),
  });
}

const setUp = [
  event(
    'session.opened',
    {
      protocol: z.string(),
      protocolVersion: z.int(),
      settings: FloorSettings,
      rule: DecisionRule,
      quorum: z.int().optional(),
      aiBallotsCount: z.boolean(),
      moderatorId: id.optional(),
      deciderId: id.optional(),
    },
    { question: prose, brief: prose, councilName: prose },
  ),
  event('person.joined', { personId: id, guest: z.boolean() }, { name: prose }),
  event('option.added', { optionId: id, seatId: id.optional() }, { label: prose }),
  event(
    'seat.added',
    { seatId: id, role: SeatRole, holder: Holder },
    { name: prose, charter: prose, checklist: z.array(prose) },
  ),
  event('seat.reassigned', { seatId: id, holder: Holder }, {}),
  event('seat.removed', { seatId: id }, {}),
] as const;

const floor = [
  event('session.started', {}, {}),
  event('floor.paused', { pause: Pause }, {}),
  event('floor.resumed', {}, {}),
  event('seat.called', { seatId: id, retry: flag }, { prompt: prose }),
  event('round.completed', { round: z.int() }, {}),
  event('deliberation.ended', { reason: TerminationReason }, {}),
  event(
    'conclusion.reached',
    {
      source: ConclusionSource,
      optionId: id.optional(),
      /** The turns that an offline conclusion quotes. It has no parts, so a redaction reaches it. */
      quotes: z.array(id).optional(),
    },
    { recommendation: prose, reasoning: prose },
  ),
] as const;

const turns = [
  event(
    'turn.opened',
    {
      turnId: id,
      seatId: id,
      form: z.string(),
      round: z.int().optional(),
      chosenBy: ChosenBy.optional(),
      retry: flag,
      sealed: flag,
    },
    { prompt: prose },
  ),
  event(
    'call.started',
    {
      turnId: id,
      /** The last seq that the prompt could see. */
      saw: z.int(),
      /** The worst-case cost in millionths of a dollar; null when the price is unknown. */
      reserved: z.int().nullable(),
      /** How many earlier turns were shortened or left out to fit the model. */
      shortened: z.int().optional(),
    },
    {},
  ),
  event(
    'call.ended',
    {
      turnId: id,
      attempt: z.int(),
      usage: Usage,
      cost: z.int().nullable(),
      cause: FailureCause.optional(),
    },
    { partial: prose, detail: prose },
  ),
  event(
    'turn.answered',
    { turnId: id },
    { speech: prose, position: Position, fields: z.record(z.string(), z.json()) },
  ),
  event('turn.ended', { turnId: id, status: NoAnswer, cause: FailureCause.optional() }, {}),
] as const;

const decision = [
  event(
    'vote.opened',
    {
      vote: z.int(),
      optionId: id.optional(),
      electorate: z.array(id),
      advisers: z.array(id),
      quorum: z.int(),
    },
    { motion: prose },
  ),
  // Both parts are always written, so that a stub's shape does not give the choice away.
  event('ballot.cast', { vote: z.int(), seatId: id }, { choice: Choice, reason: prose }),
  event('vote.closed', { vote: z.int(), result: VoteResult }, {}),
  event('action.assigned', { ownerId: id, due: z.iso.date() }, { text: prose }),
  event(
    'decision.signed',
    { override: z.boolean(), confidencePercent: z.int(), reviewDate: z.iso.date() },
    { expectedResult: prose, reason: prose },
  ),
  event(
    'session.ended',
    { ending: z.enum(['no-decision', 'closed-early', 'not-signed', 'failed']) },
    { reason: prose },
  ),
  event('part.redacted', { seq: z.int(), part: z.string() }, {}),
] as const;

/** An event that has been decided on and has no place in the log yet. */
export const Draft = z.discriminatedUnion('type', [...setUp, ...floor, ...turns, ...decision]);
export type Draft = z.infer<typeof Draft>;

export type EventType = Draft['type'];
export type DraftOf<T extends EventType> = Extract<Draft, { type: T }>;

interface Stamp {
  seq: number;
  at: string;
  by?: string;
}
export type SessionEvent = Draft & Stamp;
export type EventOf<T extends EventType> = DraftOf<T> & Stamp;
