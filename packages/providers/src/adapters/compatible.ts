import type { Usage } from '@council/engine';
import OpenAI from 'openai';
import { z } from 'zod';
import type { Transport } from '../network/transport';
import { ending, type Adapter, type Endings } from './adapter';
import { openCompletion } from './open-completion';

const ENDINGS: Endings = {
  stop: 'done',
  eos: 'done',
  eos_token: 'done',
  length: 'out-of-tokens',
  model_length: 'context-full',
  content_filter: 'refused',
};

/** Looser than the SDK's type: servers leave out whatever they have no use for. */
const Text = z.string().nullish();
const Count = z.int().nullish();
const Counts = z
  .object({
    prompt_tokens: z.int(),
    completion_tokens: z.int(),
    total_tokens: Count,
    prompt_tokens_details: z.object({ cached_tokens: Count, cache_write_tokens: Count }).nullish(),
  })
  .transform(
    ({
      prompt_tokens: input,
      completion_tokens,
      total_tokens,
      prompt_tokens_details: cache,
    }): Usage => ({
      input,
      // Some servers count reasoning in the total alone, and charge for it as output.
      output: Math.max(completion_tokens, (total_tokens ?? 0) - input),
      cacheRead: cache?.cached_tokens ?? 0,
      cacheWrite: cache?.cache_write_tokens ?? 0,
    }),
  );
const Chunk = z.object({
  choices: z
    .array(
      z.object({
        delta: z
          .object({ content: Text, refusal: Text, reasoning: Text, reasoning_content: Text })
          .nullish(),
        finish_reason: Text,
      }),
    )
    .nullish(),
  usage: Counts.nullish().catch(undefined),
});

/** Some servers answer with the bare array. */
const Listed = z.array(z.object({ id: z.string() }));
const ModelList = z.union([
  Listed,
  z.object({ data: Listed.nullable() }).transform(({ data }) => data ?? []),
]);

const client = (transport: Transport) =>
  new OpenAI({ ...transport, maxRetries: 0, logLevel: 'off' });

export const compatible: Adapter = {
  async *stream(transport, model, request, signal, { requiresSchema = false }) {
    const chunks = await openCompletion(client(transport), model, request, signal, requiresSchema);
    let refusal = '';
    for await (const chunk of chunks) {
      const { choices, usage } = Chunk.parse(chunk);
      const { delta, finish_reason } = choices?.[0] ?? {};
      const reasoning = delta?.reasoning || delta?.reasoning_content;
      refusal += delta?.refusal ?? '';

      if (reasoning) yield { type: 'reasoning', text: reasoning };
      if (delta?.content) yield { type: 'text', text: delta.content };
      if (usage) yield { type: 'usage', usage };
      if (finish_reason) {
        yield refusal
          ? { type: 'end', failure: { cause: 'refused', detail: refusal } }
          : ending(ENDINGS, finish_reason);
      }
    }
  },

  async *list(transport, signal) {
    const listed = ModelList.parse(await client(transport).get('/models', { signal }));
    yield* listed.map(({ id }) => id);
  },
};
