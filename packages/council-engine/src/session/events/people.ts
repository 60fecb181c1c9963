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
  event('person.admitted', { personId: id }, {}),
  event('person.turned-away', { personId: id }, {}),
  event('person.removed', { personId: id }, {}),
  event('office.handed', { office: Office, from: id.optional(), to: id, absent: flag }, {}),
  event('hand.set', { seatId: id, raised: z.boolean() }, {}),
  event('remark.made', { seatId: id }, { speech: prose, position: Position }),
  /** A question goes by the seq of this event. */
  event('question.asked', { from: id, to: id }, { text: prose }),
  event('question.dismissed', { question: z.int() }, {}),
] as const;
