import { z } from 'zod';
import { Choice, VoteResult } from '../terms';
import { event, id, prose } from './define';

export const DECISION = [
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
  /** A member takes a conclusion that nobody signed on to the vote, as moderator and decider. */
  event('session.taken-up', { personId: id }, {}),
] as const;
