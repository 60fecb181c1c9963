import { z } from 'zod';
import { oneOfOptions, optionIdAt, orNull } from '../../floor/fields';
import type { Form } from '../../floor/form';
import { LIMITS } from '../../input/limits';
import { optionalText, sameText, text } from '../../input/text';
import { quote } from '../../models/quote';
import type { Draft } from '../../session/events';
import type { SessionState, Turn } from '../../session/state';
import { Confidence } from '../../session/terms';
import { optionsFor } from '../../session/visibility';
import { terminationOf } from './settings';

function schema(state: SessionState, turn: Turn) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('What you say to the room, in Markdown.'),
    position: oneOfOptions(optionsFor(state, turn)).describe(
      'The id of the option you back, or null.',
    ),
    confidence: orNull(Confidence).describe('How sure you are of your position, or null.'),
    newOption: orNull(optionalText(LIMITS.option)).describe(
      'Null, unless you propose an answer that is not listed: then name it in a few words. With no position, you back it.',
    ),
  });
}
type Speech = z.infer<ReturnType<typeof schema>>;

function howToClose(state: SessionState): string | undefined {
  const termination = terminationOf(state);
  if (termination.type === 'keyword') {
    return `Stating ${quote('keyword', termination.keyword)} in a sentence of its own ends the discussion. Do so only when you mean it.`;
  }
  if (termination.type === 'consensus' && termination.keywords) {
    const phrases = termination.keywords.map((phrase) => quote('keyword', phrase)).join(' or ');
    return `If you are ready to settle on what has been proposed, state ${phrases}.`;
  }
  return undefined;
}

function instruction(state: SessionState, { round, prompt }: Turn): string {
  const { maxRounds, includeHistory } = state.settings;
  return [
    `It is your turn, in round ${round} of at most ${maxRounds}.`,
    prompt && `The moderator asks you to address this:\n${quote('request', prompt)}`,
    includeHistory
      ? 'Add what your charter sees that has not been said, and answer the others where you differ. Change your position when they give you reason to, and say so.'
      : 'Give your own view, from your charter.',
    'Speak in at most three short paragraphs, 200 words in all.',
    howToClose(state),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** An option that is already listed is that option, and one past the limit is only words. */
function propose(state: SessionState, seatId: string, newOption: string | null) {
  const label = newOption?.replace(/\s+/g, ' ');
  const listed = label ? state.options.find((option) => sameText(option.label, label)) : undefined;
  if (!label || listed || state.options.length >= LIMITS.options) {
    return { optionId: listed?.id, drafts: [] };
  }
  const optionId = optionIdAt(state.options.length);
  const added: Draft = { type: 'option.added', data: { optionId, seatId }, parts: { label } };
  return { optionId, drafts: [added] };
}

export const speechForm: Form<Speech> = {
  name: 'speech',
  maxOutputTokens: 6_000,
  schema,
  instruction,
  accept({ speech, position, confidence, newOption }, state, turn) {
    const proposal = propose(state, turn.seatId, newOption);
    const optionId = position ?? proposal.optionId;
    const backed = optionId ? { optionId, confidence: confidence ?? undefined } : undefined;
    return [
      ...proposal.drafts,
      { type: 'turn.answered', data: { turnId: turn.id }, parts: { speech, position: backed } },
    ];
  },
  fromProse: (speech) => ({ speech, position: null, confidence: null, newOption: null }),
};
