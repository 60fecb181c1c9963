import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { optionalText, text } from '../input/text';
import { paragraphs, quote, type Paragraph } from '../models/quote';
import { Memo } from '../session/memo';
import { askerOf, seatName } from '../session/queries';
import type { Option, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { optionsFor } from '../session/visibility';
import { positionFields } from './fields';
import type { Form } from './form';
import { positionTaken } from './options';

function speechSchema(state: SessionState, options: readonly Option[]) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('What you say to the room, in Markdown.'),
    ...positionFields(state, options),
  });
}
type Speech = z.infer<ReturnType<typeof speechSchema>>;

const schemas = new Memo<ReturnType<typeof speechSchema>>();

function schema(state: SessionState, turn: Turn) {
  const options = optionsFor(state, turn);
  return schemas.of(options, [state.formerOptions], () => speechSchema(state, options));
}

/** Speech with an optional position. A seat that is passed a question is asked only that. */
export function speechFormOf(
  name: string,
  task: (state: SessionState, turn: Turn) => Paragraph[],
): Form<Speech> {
  return {
    name,
    maxOutputTokens: 6_000,
    recurs: true,
    schema,
    aloud: (state, turn) =>
      schema(state, turn).extend({ speech: optionalText(LIMITS.turn).default('') }),
    instruction(state, turn) {
      const asker = askerOf(state, turn);
      if (!asker || !turn.prompt) return paragraphs(...task(state, turn));
      const question = quote('request', turn.prompt, { from: seatName(state, asker) });
      return `The moderator passes you this question. Answer it, and nothing else, in at most 120 words.\n${question}`;
    },
    accept({ speech, ...backing }, state, turn) {
      const { position, drafts } = positionTaken(state, turn.seatId, backing);
      return [
        ...drafts,
        { type: 'turn.answered', data: { turnId: turn.id }, parts: { speech, position } },
      ];
    },
    fromProse: (speech) => ({ speech, position: null, confidence: null, newOption: null }),
  };
}

/** What a seat is asked when its turn in a round comes. */
export function inARound({ settings }: SessionState, { round, prompt }: Turn): Paragraph[] {
  return [
    `It is your turn, in round ${round} of at most ${settings.maxRounds}.`,
    prompt && `The moderator asks you to address this:\n${quote('request', prompt)}`,
    settings.includeHistory
      ? 'Add what your charter sees that has not been said, and answer the others where you differ. Change your position when they give you reason to, and say so.'
      : 'Give your own view, from your charter.',
    'Speak in at most three short paragraphs, 200 words in all.',
  ];
}
