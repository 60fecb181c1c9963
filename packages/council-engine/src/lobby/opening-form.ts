import { z } from 'zod';
import { orNull, positionFields } from '../floor/fields';
import type { Form } from '../floor/form';
import { declared } from '../floor/options';
import { LIMITS } from '../input/limits';
import { optionalText, text } from '../input/text';
import type { Draft } from '../session/events';
import type { Option, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { optionsFor } from '../session/visibility';

export function openingSchema(state: SessionState, options: readonly Option[]) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('Your reason, in Markdown.'),
    ...positionFields(state, options),
    changeMyMind: orNull(optionalText(LIMITS.passage)).describe(
      'In one sentence, what would change your mind.',
    ),
  });
}
type OpeningAnswer = z.infer<ReturnType<typeof openingSchema>>;

export function acceptOpening(
  { speech, changeMyMind, ...backing }: OpeningAnswer,
  state: SessionState,
  turn: Pick<Turn, 'id' | 'seatId' | 'sealed'>,
): Draft[] {
  const { drafts, ...stood } = declared(state, turn, backing);
  const parts = { speech, ...stood, changeMyMind: changeMyMind ?? '' };
  return [...drafts, { type: 'turn.answered', data: { turnId: turn.id }, parts }];
}

export const openingForm: Form<OpeningAnswer> = {
  name: 'opening',
  maxOutputTokens: 5_000,
  schema: (state, turn) => openingSchema(state, optionsFor(state, turn)),
  instruction: () =>
    'The meeting has not begun. File your opening, which stays sealed until every seat has filed: the position that your charter leads you to, your reason in at most 120 words, and what would change your mind.',
  accept: acceptOpening,
  fromProse: (speech) => ({
    speech,
    position: null,
    confidence: null,
    newOption: null,
    changeMyMind: null,
  }),
};
