import { z } from 'zod';
import {
  DecisionRule,
  Detail,
  FloorSettings,
  Holder,
  MeetingSettings,
  Outline,
  SeatRole,
} from '../terms';
import { event, id, prose } from './define';

const framing = {
  question: prose,
  brief: prose,
  attachments: z.array(z.object({ name: prose, text: prose })),
  criteria: z.array(prose),
};
const rule = { rule: DecisionRule, quorum: z.int().optional(), aiBallotsCount: z.boolean() };

export const SET_UP = [
  event(
    'session.opened',
    {
      protocol: z.string(),
      protocolVersion: z.int(),
      settings: FloorSettings,
      outline: Outline.optional(),
      /** The depth that the question asked its record to be read at. */
      detail: Detail.optional(),
      meeting: MeetingSettings.optional(),
      /** In millionths of a dollar. */
      costCap: z.int().optional(),
      ...rule,
      moderatorId: id.optional(),
      deciderId: id.optional(),
      /** The session that it reconvenes. */
      supersedes: id.optional(),
      /** It was acted from a script, to show what Council does. */
      sample: z.literal(true).optional(),
    },
    { ...framing, councilName: prose },
  ),
  event('session.reframed', {}, framing),
  event('rule.set', rule, {}),
  event('cap.set', { costCap: z.int().optional() }, {}),
  event('option.added', { optionId: id, seatId: id.optional() }, { label: prose }),
  event('option.withdrawn', { optionId: id }, {}),
  event('option.merged', { optionId: id, into: id }, {}),
  event(
    'seat.added',
    { seatId: id, role: SeatRole, holder: Holder, part: z.string().optional() },
    { name: prose, charter: prose, checklist: z.array(prose) },
  ),
  event('seat.reassigned', { seatId: id, holder: Holder }, {}),
  event('seat.removed', { seatId: id }, {}),
  event('seat.moved', { seatId: id, to: z.int() }, {}),
  event('seat.muted', { seatId: id, muted: z.boolean() }, {}),
] as const;
