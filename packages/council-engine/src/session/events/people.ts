import { z } from 'zod';
import { Office, Position } from '../terms';
import { event, flag, id, prose } from './define';

export const PEOPLE = [
  event('person.joined', { personId: id, guest: z.boolean() }, { name: prose }),
  event(
    'person.knocked',
    { personId: id, guest: z.boolean(), wantsSeat: z.boolean() },
    { name: prose },
  ),
  /** `seated` is set where they are let in by being given a seat. */
  event('person.admitted', { personId: id, seated: flag }, {}),
  event('person.turned-away', { personId: id }, {}),
  event('person.removed', { personId: id }, {}),
  /** Every seat of the guest `from` goes to `to`, who is that guest come again. */
  event('seat.returned', { from: id, to: id }, {}),
  event('office.handed', { office: Office, from: id.optional(), to: id, absent: flag }, {}),
  event('hand.set', { seatId: id, raised: z.boolean() }, {}),
  /** `withdraws` is the option that the seat backed until now. */
  event(
    'remark.made',
    { seatId: id, withdraws: id.optional() },
    { speech: prose, position: Position },
  ),
  /** A question goes by the seq of this event. */
  event('question.asked', { from: id, to: id }, { text: prose }),
  event('question.dismissed', { question: z.int() }, {}),
] as const;
