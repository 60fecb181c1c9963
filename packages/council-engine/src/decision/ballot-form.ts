import { z } from 'zod';
import { oneOf } from '../floor/fields';
import type { Form } from '../floor/form';
import { LIMITS } from '../input/limits';
import { optionalText, text } from '../input/text';
import { quote } from '../models/quote';
import type { Draft } from '../session/events';
import type { Vote } from '../session/state';
import { Choice } from '../session/terms';
import { isAgainst } from './rules';
import { BALLOT_FORM } from './voters';

export const BallotAnswer = z
  .strictObject({
    reason: optionalText(LIMITS.passage),
    choice: Choice,
  })
  .refine(({ choice, reason }) => !isAgainst(choice) || reason !== '', {
    path: ['reason'],
    error: 'is required to disagree or block',
  });
type BallotAnswer = z.infer<typeof BallotAnswer>;

/** Every choice needs a reason here: the room sees a re-ask, which would otherwise give dissent away. */
const ModelBallot = z.strictObject({
  reason: text(LIMITS.passage).describe('Why, in at most 60 words.'),
  choice: oneOf(Choice.options),
});

export function cast(vote: Vote, seatId: string, parts: BallotAnswer): Draft {
  return { type: 'ballot.cast', data: { vote: vote.number, seatId }, parts };
}

/** How a model votes. People cast theirs directly, since they may change them until the close. */
export const ballotForm: Form<BallotAnswer> = {
  name: BALLOT_FORM,
  maxOutputTokens: 4_000,
  schema: () => ModelBallot,
  instruction: ({ vote }) =>
    [
      quote('motion', vote?.motion ?? ''),
      'Vote on this motion exactly as it is worded, from your charter. Agree if you back it. Abstain if it lies outside your charter. Disagree if you would choose otherwise. Block only if it would do serious harm. No other ballot is shown to you, and dissent is kept in your words.',
    ].join('\n\n'),
  accept: (answer, { vote }, turn) => [
    { type: 'turn.answered', data: { turnId: turn.id } },
    ...(vote ? [cast(vote, turn.seatId, answer)] : []),
  ],
};
