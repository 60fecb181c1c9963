import { z } from 'zod';
import { Section } from '../sections';
import { ConclusionSource, OnTime, Pace, Pause, Side, TerminationReason } from '../terms';
import { event, flag, id, prose } from './define';

export const FLOOR = [
  event('session.started', { aliases: z.array(id).optional() }, {}),
  event(
    'openings.revealed',
    {
      side: Side,
      turnIds: z.array(id),
      /** By turn, the option that an opening's own proposal has now become. */
      backs: z.record(id, id),
      /** The seats that filed none. */
      missing: z.array(id),
    },
    {},
  ),
  event('discussion.opened', {}, {}),
  event('floor.paused', { pause: Pause }, {}),
  event('floor.resumed', {}, {}),
  event('floor.advanced', { seatId: id }, {}),
  event('floor.closed', { closed: z.boolean() }, {}),
  event('floor.interjected', {}, { speech: prose }),
  event('pace.set', { pace: Pace }, {}),
  event('clock.set', { minutes: z.int().optional() }, {}),
  event('timer.set', { turnSeconds: z.int().optional(), onTime: OnTime }, {}),
  /** With no turn, it is the meeting that gets longer. */
  event('timer.extended', { turnIds: z.array(id).optional(), seconds: z.int() }, {}),
  event(
    'seat.called',
    { seatId: id, retry: flag, question: z.int().optional(), overrule: flag },
    { prompt: prose },
  ),
  event('seat.skipped', { seatId: id }, {}),
  event('round.completed', { round: z.int() }, {}),
  /** Once the discussion has ended, this reopens it. */
  event('round.added', { maxRounds: z.int() }, {}),
  event('deliberation.ended', { reason: TerminationReason }, {}),
  event(
    'conclusion.reached',
    {
      source: ConclusionSource,
      optionId: id.optional(),
      /** What an offline conclusion quotes, by id. It has no parts, so a redaction reaches it. */
      quotes: z.array(id).optional(),
    },
    { recommendation: prose, reasoning: prose, sections: z.array(Section) },
  ),
] as const;
