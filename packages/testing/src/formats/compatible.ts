import { z } from 'zod';
import { bearer, data, JsonObject, TextBlocks, type Format } from './format';

const Body = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: TextBlocks })),
  max_tokens: z.int().optional(),
  response_format: z
    .object({ json_schema: z.object({ name: z.string(), schema: JsonObject }).optional() })
    .optional(),
});

const MODELS = ['nomic-embed-text', 'llama3.2', 'qwen3'];
const FINISH_REASONS = { done: 'stop', 'out-of-tokens': 'length', refusal: 'content_filter' };

const error = (status: number, message: string) => ({
  status,
  body: { error: { message, code: status } },
});

export const compatible: Format = {
  key: bearer,
  generatePath: /^\/v1\/chat\/completions$/,
  listPath: '/v1/models',

  read(json) {
    const { model, messages, response_format, max_tokens } = Body.parse(json);
    return {
      model,
      system: messages.filter(({ role }) => role === 'system').flatMap(({ content }) => content),
      messages: messages.filter(({ role }) => role !== 'system').map(({ content }) => content),
      schemaName: response_format?.json_schema?.name,
      schema: response_format?.json_schema?.schema,
      maxOutputTokens: max_tokens,
      search: false,
    };
  },

  list: () => ({ object: 'list', data: MODELS.map((id) => ({ id, object: 'model' })) }),

  badRequest: (message) => error(400, message),

  faults: ({ key, model }) => ({
    'bad-key': error(401, `Invalid API key: ${key}`),
    'no-credit': error(402, 'Insufficient credits.'),
    'unknown-model': error(404, `model '${model}' not found`),
    'rate-limited': error(429, 'Rate limit exceeded.'),
    'server-error': error(502, 'The upstream provider failed.'),
    'context-full': error(400, "This model's maximum context length is 8192 tokens."),
  }),

  stream(model) {
    const chunk = (rest: object) =>
      data({ id: 'chatcmpl-mock', object: 'chat.completion.chunk', model, ...rest });
    const choice = (delta: object, finish_reason: string | null = null) => ({
      choices: [{ index: 0, delta, finish_reason }],
    });
    return {
      start: () => chunk(choice({ role: 'assistant', content: '' })),
      reasoning: (reasoning) => chunk(choice({ content: '', reasoning })),
      text: (content) => chunk(choice({ content })),
      end: (ending, { input, output }) =>
        chunk(choice({}, FINISH_REASONS[ending])) +
        chunk({ choices: [], usage: { prompt_tokens: input, completion_tokens: output } }) +
        'data: [DONE]\n\n',
      error: () => chunk({ ...choice({}, 'error'), ...error(502, 'The model failed.').body }),
    };
  },
};
