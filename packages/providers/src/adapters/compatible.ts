import type { ModelRequest, Usage } from '@council/engine';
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
    const chunks = await open(client(transport), model, request, signal, requiresSchema);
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

/**
 * Asks for the strictest format first. Servers word their lack of one in too many ways to match, so
 * a request that is rejected for anything but its allowance steps down to the next; the prompt
 * describes the fields as well.
 */
async function open(
  sdk: OpenAI,
  model: string,
  request: ModelRequest,
  signal: AbortSignal,
  requiresSchema: boolean,
) {
  const { system, schema, maxOutputTokens } = request;
  const formats: OpenAI.ChatCompletionCreateParams['response_format'][] = [
    { type: 'json_schema', json_schema: { name: schema.name, schema: schema.json, strict: true } },
    ...(requiresSchema ? [] : [{ type: 'json_object' } as const, undefined]),
  ];
  // Ollama ignores its successor.
  let allowance: Allowance = { field: 'max_tokens', tokens: maxOutputTokens };

  for (;;) {
    try {
      return await sdk.chat.completions.create(
        {
          model,
          stream: true,
          stream_options: { include_usage: true },
          messages: [
            ...(hasText(system) ? [{ role: 'system', content: system } as const] : []),
            { role: 'user', content: userText(request) },
          ],
          [allowance.field]: allowance.tokens,
          response_format: formats[0],
        },
        { signal },
      );
    } catch (error) {
      const { cause, detail = '' } = classify(error);
      if (cause !== 'bad-request') throw error;
      const wanted = allowanceWanted(allowance, detail);
      if (wanted) allowance = wanted;
      else formats.shift();
      if (formats.length === 0) throw error;
    }
  }
}

interface Allowance {
  field: 'max_tokens' | 'max_completion_tokens';
  tokens: number;
}

/** No list says how long a model's reply may be, or what the server calls that. Its complaint does. */
function allowanceWanted({ field, tokens }: Allowance, complaint: string): Allowance | undefined {
  if (!complaint.includes(field)) return undefined;
  if (field === 'max_tokens' && /use \W?max_completion_tokens/i.test(complaint)) {
    return { field: 'max_completion_tokens', tokens };
  }
  const most = Number(/(?:less than or equal to|at most|\[1,)\W*([1-9]\d*)/.exec(complaint)?.[1]);
  return most < tokens ? { field, tokens: most } : undefined;
}
