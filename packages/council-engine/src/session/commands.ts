import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { optionalText, text } from '../input/text';
import { ModelName } from '../models/model';
import { Choice } from './terms';

const id = z.string().max(100);
const date = z.iso.date({ error: 'must be a date, such as 2031-03-14' });
const reason = optionalText(LIMITS.passage).default('');
/** Checked against the turn's form, which depends on the session. */
const answer = z.record(z.string(), z.unknown());

function command<T extends string, S extends z.ZodRawShape>(type: T, shape: S) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const percent = { error: 'must be a whole number from 1 to 99' };

export const Command = z.discriminatedUnion(
  'type',
  [
    /** Takes a vacant seat, or with no id adds one in the person's own name. */
    command('seat.take', { seatId: id.optional() }),
    command('seat.leave', { seatId: id }),
    command('session.start', {}),
    command('session.close', { reason }),
    command('floor.pause', {}),
    command('floor.resume', {}),
    command('floor.call', { seatId: id, prompt: optionalText(LIMITS.passage).default('') }),
    command('floor.conclude', {}),
    command('turn.answer', { turnId: id, answer }),
    command('turn.skip', { turnId: id }),
    command('turn.stop', { turnId: id }),
    command('turn.retry', { turnId: id, model: ModelName.optional() }),
    command('conclusion.write', { answer }),
    /** Opens the vote, or rewords an open one. Unless told, it adopts the conclusion's option. */
    command('vote.open', { motion: text(LIMITS.passage), option: id.nullish() }),
    command('ballot.cast', { vote: z.int(), choice: Choice, reason }),
    command('vote.close', { vote: z.int() }),
    command('decision.sign', {
      expectedResult: text(LIMITS.passage),
      confidencePercent: z.int(percent).min(1, percent).max(99, percent),
      reviewDate: date,
      reason,
      actions: z
        .array(z.strictObject({ text: text(LIMITS.passage), ownerId: id, due: date }))
        .max(LIMITS.actions, { error: `the limit is ${LIMITS.actions} actions` })
        .default([]),
    }),
    command('decision.decline', { reason }),
  ],
  { error: 'is not a known command' },
);
export type Command = z.infer<typeof Command>;
export type CommandInput = z.input<typeof Command>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

/** Chosen by the sender and reused on every retry. */
export const CommandId = z.string().regex(/^[\w-]{8,64}$/, {
  error: 'must be 8 to 64 letters, digits, hyphens or underscores',
});
