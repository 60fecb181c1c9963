import { z } from 'zod';
import { stanceFields } from '../../floor/fields';
import type { Form } from '../../floor/form';
import { stanceOf } from '../../floor/options';
import { LIMITS } from '../../input/limits';
import { optionalText, text } from '../../input/text';
import { quote } from '../../models/quote';
import { askerOf, seatName } from '../../session/queries';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';
import { optionsFor } from '../../session/visibility';
import { terminationOf } from './settings';

function schema(state: SessionState, turn: Turn) {
  return z.strictObject({
    speech: text(LIMITS.turn).describe('What you say to the room, in Markdown.'),
    ...stanceFields(state, optionsFor(state, turn)),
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

function instruction(state: SessionState, turn: Turn): string {
  const { round, prompt } = turn;
  const { maxRounds, includeHistory } = state.settings;
  const asker = askerOf(state, turn);
  if (asker && prompt) {
    const question = quote('request', prompt, { from: seatName(state, asker) });
    return `The moderator passes you this question. Answer it, and nothing else, in at most 120 words.\n${question}`;
  }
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

export const speechForm: Form<Speech> = {
  name: 'speech',
  maxOutputTokens: 6_000,
  schema,
  aloud: (state, turn) =>
    schema(state, turn).extend({ speech: optionalText(LIMITS.turn).default('') }),
  instruction,
  accept({ speech, ...stance }, state, turn) {
    const { position, drafts } = stanceOf(state, turn.seatId, stance);
    return [
      ...drafts,
      { type: 'turn.answered', data: { turnId: turn.id }, parts: { speech, position } },
    ];
  },
  fromProse: (speech) => ({ speech, position: null, confidence: null, newOption: null }),
};
