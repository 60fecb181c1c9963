import { z } from 'zod';
import { orNull, stanceFields } from '../floor/fields';
import type { Form } from '../floor/form';
import { stanceOf } from '../floor/options';
import { LIMITS } from '../input/limits';
import { optionalText, text } from '../input/text';
import type { Draft } from '../session/events';
import type { Option, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { optionsFor } from '../session/visibility';

export function openingSchema(state: SessionState, options: readonly Option[]) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('Your reason, in Markdown.'),
    ...stanceFields(state, options),
    changeMyMind: orNull(optionalText(LIMITS.passage)).describe(
      'In one sentence, what would change your mind.',
    ),
  });
}
type OpeningAnswer = z.infer<ReturnType<typeof openingSchema>>;

export function acceptOpening(
  { speech, changeMyMind, ...stance }: OpeningAnswer,
  state: SessionState,
  { id: turnId, seatId, sealed }: Pick<Turn, 'id' | 'seatId' | 'sealed'>,
): Draft[] {
  // Listing a proposed option now would tell the room what a sealed opening says.
  const { position, drafts } = stanceOf(
    state,
    seatId,
    sealed ? { ...stance, newOption: null } : stance,
  );
  const proposed = sealed && !position && stance.newOption;
  const proposal = proposed
    ? { label: proposed, confidence: stance.confidence ?? undefined }
    : null;
  // Every part is always written, so that a stub's shape gives nothing away.
  const parts = { speech, position: position ?? null, proposal, changeMyMind: changeMyMind ?? '' };
  return [...drafts, { type: 'turn.answered', data: { turnId }, parts }];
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
