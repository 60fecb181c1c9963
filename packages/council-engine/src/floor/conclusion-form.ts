import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { parseOrRefuse } from '../input/refusal';
import { text } from '../input/text';
import type { Draft } from '../session/events';
import type { SessionState } from '../session/state';
import type { ConclusionSource } from '../session/terms';
import { fieldSchemas, speechSchema } from '../sheets/schema';
import type { Sheet } from '../sheets/sheet';
import { readingOf, type Typed } from '../sheets/typed-form';
import { oneOfOptions } from './fields';
import type { Asked, Form } from './form';

interface ConclusionAnswer {
  speech: string;
  recommendation?: string;
  option?: string | null;
}

export interface ConclusionForm extends Form<ConclusionAnswer> {
  /** The moderator fills in the same sheet that a person in the chair would. */
  byModerator(state: SessionState, answer: unknown): Draft;
}

export const asModerator = ({ moderatorId = '' }: SessionState): Asked => ({
  seatId: 'chair',
  holder: { kind: 'person', personId: moderatorId },
});

/** Every conclusion has a recommendation and its reasoning. A protocol's sheet adds the rest. */
export function conclusionFormOf(typed: Typed): ConclusionForm {
  const { open, sections, form } = readingOf(typed);

  function schema(state: SessionState, asked: Asked): z.ZodType<ConclusionAnswer> {
    const { filling, sheet } = open(state, asked);
    const speech = speechSchema(filling, sheet);
    if (sheet.recommendation) return z.strictObject({ speech, ...fieldSchemas(filling, sheet) });
    return z.strictObject({
      speech,
      recommendation: text(LIMITS.passage).describe(
        'At most three sentences that could be put to a vote as they stand.',
      ),
      option: oneOfOptions(state).describe('The id of the option recommended, if any.'),
      ...fieldSchemas(filling, sheet),
    });
  }

  function concluded(
    source: ConclusionSource,
    answer: ConclusionAnswer,
    state: SessionState,
    asked: Asked,
  ): Draft {
    const { speech: reasoning, option } = answer;
    const recommendation = answer.recommendation ?? open(state, asked).sheet.recommendation;
    const found = sections(answer, state, asked);
    return {
      type: 'conclusion.reached',
      data: { source, optionId: option ?? undefined },
      parts: { recommendation, reasoning, sections: found.length > 0 ? found : undefined },
    };
  }

  return {
    ...form,
    name: 'conclusion',
    material: typed.material && form.material,
    schema,
    accept: (answer, state, turn) => [
      { type: 'turn.answered', data: { turnId: turn.id } },
      concluded('chair', answer, state, turn),
    ],
    byModerator(state, answer) {
      const asked = asModerator(state);
      return concluded('moderator', parseOrRefuse(schema(state, asked), answer), state, asked);
    },
  };
}

export const REASONING: Sheet['speech'] = {
  label: 'The reasons',
  hint: 'In Markdown.',
  person: 'required',
};

export const NOT_A_DECISION = 'People will vote on your recommendation; it is not yet a decision.';

export const conclusionForm = conclusionFormOf({
  maxOutputTokens: 8_000,
  sheet: () => ({ task: 'Make one recommendation, and say why.', speech: REASONING, fields: [] }),
  instruction: () => [
    [
      'The discussion is over. Write the conclusion in at most 300 words.',
      'Make one recommendation, and give the reasons that carried most weight.',
      'Say where seats still differ and what would settle it. Claim no agreement that the positions do not show, and do not speak for a seat that gave no answer.',
      NOT_A_DECISION,
    ].join(' '),
  ],
});
