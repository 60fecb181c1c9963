import { z } from 'zod';
import { ActionStatus, Happened, ReviewOutcome } from '../terms';
import { event, id, prose } from './define';

const date = z.iso.date();

export const FOLLOW_UP = [
  event('action.assigned', { ownerId: id, due: date }, { text: prose }),
  event('action.updated', { action: z.int(), status: ActionStatus, ownerId: id, due: date }, {}),
  event(
    'outcome.reviewed',
    {
      outcome: ReviewOutcome,
      asExpected: Happened,
      objections: z.record(id, Happened),
      conditions: z.record(id, Happened),
      againOn: date.optional(),
    },
    { note: prose },
  ),
  event('tags.set', {}, { tags: z.array(prose) }),
  event('session.reconvened', { sessionId: id }, {}),
  /** `rest` is the part's value without the passage. */
  event('part.redacted', { seq: z.int(), part: z.string() }, { rest: z.json() }),
  /** Follows the `part.redacted` events of one redaction. */
  event(
    'redaction.made',
    { kind: z.enum(['passage', 'name']), places: z.int() },
    { reason: prose },
  ),
] as const;
