import { ModelName, paragraphs, type Failure, type Model as EngineModel } from '@council/engine';
import { z } from 'zod';
import { messageOf, unlessAborted } from '../holding';
import { callback } from '../input';
import type { Model } from '../types/own';

const CONTEXT_TOKENS = 128_000;

/** The log knows four providers, of which this is the one for anything else. */
export const nameOf = ({ name }: Pick<Model, 'name'>): ModelName => `compatible/${name}`;

export const OwnModel = z.object({
  name: z
    .string()
    .refine((name) => ModelName.safeParse(nameOf({ name })).data === nameOf({ name }), {
      error: 'must be 1 to 200 ASCII characters with no spaces',
    }),
  contextTokens: z.int().min(1_000).optional(),
  reply: callback(),
});

/** The turn ends when its signal says, whether or not the program's model heeds it. */
export function openOwnModel(model: Model): EngineModel {
  return {
    contextTokens: model.contextTokens ?? CONTEXT_TOKENS,
    cost: () => null,
    async call({ system, history, prompt, schema, maxOutputTokens }, { signal, onText }) {
      let text = '';
      async function read() {
        const whole = paragraphs(...history, prompt);
        const request = { system, prompt: whole, schema: schema.json, maxOutputTokens, signal };
        const reply = await model.reply(request);
        for await (const piece of isStream(reply) ? reply : [reply]) {
          if (signal.aborted) return;
          if (typeof piece !== 'string') throw new TypeError('A model must reply with text.');
          text += piece;
          onText(piece);
        }
      }

      let failure: Failure | undefined;
      await unlessAborted(read, signal).catch((error: unknown) => {
        failure = { cause: 'provider-error', detail: messageOf(error) };
      });
      if (signal.aborted) failure = { cause: 'aborted' };
      if (!text.trim()) failure ??= { cause: 'empty' };
      return { text, failure };
    },
  };
}

const isStream = (reply: unknown): reply is AsyncIterable<unknown> =>
  typeof reply === 'object' && reply !== null && Symbol.asyncIterator in reply;
