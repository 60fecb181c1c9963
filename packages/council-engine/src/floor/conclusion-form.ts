import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { text } from '../input/text';
import type { Draft } from '../session/events';
import type { SessionState } from '../session/state';
import type { ConclusionSource } from '../session/terms';
import { oneOfOptions } from './fields';
import type { Form } from './form';

export function conclusionSchema(state: SessionState) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('The reasoning, in Markdown.'),
    recommendation: text(LIMITS.passage).describe(
      'One or two sentences that could be put to a vote as they stand.',
    ),
    option: oneOfOptions(state).describe('The id of the option recommended, if any.'),
  });
}
export type ConclusionAnswer = z.infer<ReturnType<typeof conclusionSchema>>;

export function concluded(source: ConclusionSource, answer: ConclusionAnswer): Draft {
  return {
    type: 'conclusion.reached',
    data: { source, optionId: answer.option ?? undefined },
    parts: { recommendation: answer.recommendation, reasoning: answer.speech },
  };
}

export const conclusionForm: Form<ConclusionAnswer> = {
  name: 'conclusion',
  maxOutputTokens: 8_000,
  schema: conclusionSchema,
  instruction: () =>
    [
      'The discussion is over. Write the conclusion in at most 300 words.',
      'Make one recommendation, and give the reasons that carried most weight.',
      'Say where seats still differ and what would settle it. Claim no agreement that the positions do not show, and do not speak for a seat that gave no answer.',
      'People will vote on your recommendation; it is not yet a decision.',
    ].join(' '),
  accept: (answer, _state, turn) => [
    { type: 'turn.answered', data: { turnId: turn.id } },
    concluded('chair', answer),
  ],
};
