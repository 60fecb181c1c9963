import type { ModelRequest } from '@council/engine';
import type OpenAI from 'openai';
import { classify } from '../call/classify';
import { hasText, userText } from './user-turn';

/**
 * Asks for the strictest format first. Servers word their lack of one in too many ways to match, so
 * a request that is rejected for anything but its allowance steps down to the next; the prompt
 * describes the fields as well.
 */
export async function openCompletion(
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
