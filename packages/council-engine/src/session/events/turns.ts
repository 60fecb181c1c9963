import { z } from 'zod';
import { FailureCause, Source, Usage } from '../../models/model';
import { Section } from '../sections';
import { Cap, ChosenBy, NoAnswer, Position, Proposal, Search } from '../terms';
import { event, flag, id, prose } from './define';

export const TURNS = [
  event(
    'turn.opened',
    {
      turnId: id,
      seatId: id,
      form: z.string(),
      round: z.int().optional(),
      stage: z.int().optional(),
      nth: z.int().optional(),
      /** The person who answers in place of the chair or the checker. */
      standIn: id.optional(),
      chosenBy: ChosenBy.optional(),
      question: z.int().optional(),
      retry: flag,
      sealed: flag,
      late: flag,
      /** It asks the seat's model only whether it works. */
      check: flag,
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
      search: Search.optional(),
    },
    {},
  ),
  /** The call was not made, because its worst-case cost would have passed a cap. */
  event('call.held', { turnId: id, cap: Cap, needed: z.int() }, {}),
  event('call.released', { turnId: id }, {}),
  event(
    'call.ended',
    {
      turnId: id,
      attempt: z.int(),
      usage: Usage,
      cost: z.int().nullable(),
      cause: FailureCause.optional(),
    },
    { partial: prose, detail: prose, sources: z.array(Source) },
  ),
  event(
    'turn.answered',
    { turnId: id, aloud: flag },
    {
      speech: prose,
      position: Position.nullable(),
      proposal: Proposal.nullable(),
      changeMyMind: prose,
      sections: z.array(Section),
      fields: z.record(z.string(), z.json()),
    },
  ),
  event(
    'turn.ended',
    {
      turnId: id,
      status: NoAnswer,
      cause: FailureCause.optional(),
      expired: flag,
      overruled: flag,
      cancelled: flag,
      degradedUntil: z.int().optional(),
    },
    {},
  ),
] as const;
