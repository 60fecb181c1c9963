import { z } from 'zod';
import { DECISION_RULE } from '../council/decision-rule';
import { FRAMING, withinBriefLimit } from '../council/framing';
import { CapDollars, MeetingMinutes, TurnSeconds } from '../council/meeting';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { line, optionalText, text } from '../input/text';
import { withinWords } from '../input/words';
import { ModelName } from '../models/model';
import { WrittenFacts } from '../rules/rule-set';
import {
  ActionStatus,
  Choice,
  Confidence,
  Happened,
  Office,
  OnTime,
  Pace,
  ReviewOutcome,
} from './terms';

const id = z.string().max(100);
const date = z.iso.date({ error: 'must be a date, such as 2031-03-14' });
const passage = optionalText(LIMITS.passage).default('');
/** Checked against the turn's form, which depends on the session. */
const answer = z.record(z.string(), z.unknown());
const percent = { error: 'must be a whole number from 1 to 99' };

function command<T extends string, S extends z.ZodRawShape>(type: T, shape: S) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const LOBBY = [
  command('session.reframe', FRAMING).check(withinBriefLimit),
  command('rule.set', DECISION_RULE),
  command('models.check', {}),
  /** Takes a vacant seat, or with no id adds one in the person's own name. */
  command('seat.take', { seatId: id.optional() }),
  command('seat.leave', { seatId: id }),
  command('opening.file', { answer }),
  /** Reveals people's openings, where the session has openings. */
  command('session.start', {}),
  /** Reveals the AI seats'. */
  command('openings.reveal', {}),
  command('discussion.open', {}),
] as const;

const SEATING = [
  /** With no model, the seat is offline. */
  command('seat.add', { name: line(LIMITS.name), charter: passage, model: ModelName.optional() }),
  /** As `seat.take`, for someone else, who is let in if they are at the door. */
  command('seat.give', { personId: id, seatId: id.optional() }),
  /** Gives a guest's seat back to them, when they have had to join again as someone new. */
  command('seat.return', { seatId: id, personId: id }),
  command('seat.replace', { seatId: id, model: ModelName }),
  /** To a place in the speaking order, counting from 0. */
  command('seat.move', { seatId: id, to: z.int().min(0) }),
  command('seat.mute', { seatId: id, muted: z.boolean() }),
  command('seat.remove', { seatId: id }),
  command('person.knock', { wantsSeat: z.boolean() }),
  command('person.admit', { personId: id }),
  command('person.turn-away', { personId: id }),
  command('person.remove', { personId: id }),
  command('office.hand', { office: Office, personId: id }),
  /** Takes over from a moderator who is away. */
  command('office.take', {}),
] as const;

const FLOOR = [
  command('floor.pause', {}),
  command('floor.resume', {}),
  /** The go-ahead for the AI seat that is next. */
  command('floor.advance', { seatId: id }),
  command('floor.call', { seatId: id, prompt: passage }),
  /** As `floor.call`, cutting short the AI moderator or the speaker that it chose. */
  command('floor.overrule', { seatId: id, prompt: passage }),
  /** Skips a seat's next turn before it comes. */
  command('seat.skip', { seatId: id }),
  command('floor.close', { closed: z.boolean() }),
  command('floor.interject', { speech: text(LIMITS.passage) }),
  command('floor.conclude', {}),
  /** It names the stage by its seq, so that a key pressed twice does not close two. */
  command('stage.close', { stage: z.int() }),
  command('context.edit', { text: text(LIMITS.turn).check(withinWords(LIMITS.contextWords)) }),
  command('round.add', {}),
  command('option.add', { label: line(LIMITS.option) }),
  command('option.merge', { optionId: id, into: id }),
  command('pace.set', { pace: Pace }),
  /** The meeting's length, or once it has started, the time left. */
  command('clock.set', { minutes: MeetingMinutes.nullable() }),
  command('timer.set', { turnSeconds: TurnSeconds.nullable(), onTime: OnTime.default('nudge') }),
  command('timer.extend', { turnIds: z.array(id).min(1).optional(), seconds: TurnSeconds }),
  /** Also tries again whatever a cap has held. */
  command('cap.set', { costCap: CapDollars.nullable() }),
] as const;

const SPEAKING = [
  command('hand.set', { seatId: id, raised: z.boolean() }),
  command('remark.make', {
    speech: passage,
    position: id.nullish(),
    confidence: Confidence.nullish(),
  }),
  command('position.withdraw', {}),
  /** By field, as they were typed. Null or a blank takes one back. */
  command('facts.state', { facts: WrittenFacts }),
  command('question.ask', { seatId: id, text: text(LIMITS.passage) }),
  command('question.put', { question: z.int() }),
  command('question.dismiss', { question: z.int() }),
  command('turn.answer', { turnId: id, answer, aloud: z.boolean().default(false) }),
  command('turn.skip', { turnId: id }),
  command('turn.stop', { turnId: id }),
  command('turn.retry', { turnId: id, model: ModelName.optional() }),
  /** The moderator answers a phase that the chair or the checker did not. */
  command('turn.stand-in', { turnId: id }),
] as const;

const DECIDING = [
  command('conclusion.write', { answer }),
  /** Opens the vote, or rewords an open one. Unless told, it adopts the conclusion's option. */
  command('vote.open', { motion: text(LIMITS.passage), option: id.nullish() }),
  command('ballot.cast', { vote: z.int(), choice: Choice, reason: passage }),
  command('vote.close', { vote: z.int() }),
  command('decision.sign', {
    expectedResult: text(LIMITS.passage),
    confidencePercent: z.int(percent).min(1, percent).max(99, percent),
    reviewDate: date,
    reason: passage,
    actions: z
      .array(z.strictObject({ text: text(LIMITS.passage), ownerId: id, due: date }))
      .max(LIMITS.actions, { error: `the limit is ${LIMITS.actions} actions` })
      .default([]),
  }),
  command('decision.decline', { reason: passage }),
  command('session.close', { reason: passage }),
  command('session.take-up', {}),
] as const;

const FOLLOWING_UP = [
  /** `personId` is its owner. */
  command('action.add', { text: text(LIMITS.passage), personId: id, due: date }),
  /** An action goes by its place in the list, counting from 0. What is left out stays as it is. */
  command('action.update', {
    action: z.int().min(0),
    status: ActionStatus.optional(),
    personId: id.optional(),
    due: date.optional(),
  }),
  /** A second one corrects the first. A seat that is left out is taken as unclear. */
  command('outcome.review', {
    outcome: ReviewOutcome,
    asExpected: Happened,
    objections: z.record(id, Happened).default({}),
    conditions: z.record(id, Happened).default({}),
    againOn: date.optional(),
    note: passage,
  }),
  command('tags.set', { tags: z.array(line(LIMITS.tag)).max(...atMost(LIMITS.tags, 'tags')) }),
] as const;

export const Command = z.discriminatedUnion(
  'type',
  [...LOBBY, ...SEATING, ...FLOOR, ...SPEAKING, ...DECIDING, ...FOLLOWING_UP],
  { error: 'is not a known command' },
);
export type Command = z.infer<typeof Command>;
export type CommandInput = z.input<typeof Command>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

/** Chosen by the sender and reused on every retry. */
export const CommandId = z.string().regex(/^[\w-]{8,64}$/, {
  error: 'must be 8 to 64 letters, digits, hyphens or underscores',
});
