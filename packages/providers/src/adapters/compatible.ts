import type { ModelRequest } from '@council/engine';
import OpenAI from 'openai';
import { z } from 'zod';
import { classify } from '../call/classify';
import type { Transport } from '../network/transport';
import { ending, type Adapter, type Endings } from './adapter';
import { hasText, userText } from './user-turn';

const ENDINGS: Endings = {
  stop: 'done',
  eos: 'done',
  eos_token: 'done',
  length: 'out-of-tokens',
  content_filter: 'refused',
};

/** Looser than the SDK's type: servers leave out whatever they have no use for. */
const Text = z.string().nullish();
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
  usage: z
    .object({
      prompt_tokens: z.int(),
      completion_tokens: z.int(),
      prompt_tokens_details: z.object({ cached_tokens: z.int().nullish() }).nullish(),
    })
    .nullish()
    .catch(undefined),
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
    const chunks = await open(client(transport), model, request, signal, requiresSchema);
    let refusal = '';
    for await (const chunk of chunks) {
      const { choices, usage } = Chunk.parse(chunk);
      const { delta, finish_reason } = choices?.[0] ?? {};
      const reasoning = delta?.reasoning || delta?.reasoning_content;
      refusal += delta?.refusal ?? '';

      if (reasoning) yield { type: 'reasoning', text: reasoning };
      if (delta?.content) yield { type: 'text', text: delta.content };
      if (usage) {
        const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
        yield {
          type: 'usage',
          usage: { input: usage.prompt_tokens, output: usage.completion_tokens, cacheRead },
        };
      }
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

/**
 * Asks for the strictest format first. Servers word their lack of one in too many ways to match,
 * so any rejected request steps down to the next; the prompt describes the fields as well.
 */
async function open(
  sdk: OpenAI,
  model: string,
  request: ModelRequest,
  signal: AbortSignal,
  requiresSchema: boolean,
) {
  const { system, schema, maxOutputTokens } = request;
  const ask = (response_format?: OpenAI.ChatCompletionCreateParams['response_format']) =>
    sdk.chat.completions.create(
      {
        model,
        stream: true,
        stream_options: { include_usage: true },
        messages: [
          ...(hasText(system) ? [{ role: 'system', content: system } as const] : []),
          { role: 'user', content: userText(request) },
        ],
        // Ollama ignores its successor, max_completion_tokens.
        max_tokens: maxOutputTokens,
        response_format,
      },
      { signal },
    );

  for (const format of [
    { type: 'json_schema', json_schema: { name: schema.name, schema: schema.json, strict: true } },
    { type: 'json_object' },
  ] as const) {
    try {
      return await ask(format);
    } catch (error) {
      if (requiresSchema || classify(error).cause !== 'bad-request') throw error;
    }
  }
  return ask();
}
