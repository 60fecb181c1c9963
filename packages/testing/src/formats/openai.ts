import { z } from 'zod';
import { bearer, event, JsonObject, TextBlocks, type Format } from './format';

const Body = z.object({
  model: z.string(),
  instructions: z.string().optional(),
  input: z.array(z.object({ content: TextBlocks })),
  max_output_tokens: z.int().optional(),
  text: z.object({ format: z.object({ name: z.string(), schema: JsonObject }) }).optional(),
});

const MODELS = ['gpt-5.6-terra', 'text-embedding-3-small', 'gpt-4o-mini-tts', 'gpt-5.4-mini'];

const error = (status: number, type: string, code: string | null, message: string) => ({
  status,
  body: { error: { message, type, param: null, code } },
});
const invalid = (status: number, code: string | null, message: string) =>
  error(status, 'invalid_request_error', code, message);

export const openai: Format = {
  key: bearer,
  generatePath: /^\/v1\/responses$/,
  listPath: '/v1/models',

  read(json) {
    const body = Body.parse(json);
    return {
      model: body.model,
      system: body.instructions === undefined ? [] : [body.instructions],
      messages: body.input.map(({ content }) => content),
      schemaName: body.text?.format.name,
      schema: body.text?.format.schema,
      maxOutputTokens: body.max_output_tokens,
    };
  },

  list: () => ({ object: 'list', data: MODELS.map((id) => ({ id, object: 'model' })) }),

  badRequest: (message) => invalid(400, null, message),

  faults: ({ key, model }) => ({
    'bad-key': invalid(
      401,
      'invalid_api_key',
      `Incorrect API key provided: ${key.slice(0, 8)}********${key.slice(-4)}.`,
    ),
    'no-credit': error(
      429,
      'insufficient_quota',
      'insufficient_quota',
      'You exceeded your current quota, please check your plan and billing details.',
    ),
    'unknown-model': invalid(400, 'model_not_found', `The model '${model}' does not exist.`),
    'rate-limited': error(429, 'tokens', 'rate_limit_exceeded', `Rate limit reached for ${model}.`),
    'server-error': error(500, 'server_error', null, 'The server had an error.'),
    'context-full': invalid(
      400,
      'context_length_exceeded',
      'Your input exceeds the context window of this model.',
    ),
  }),

  stream(model) {
    const response = (status: string, rest: object = {}) => ({
      response: { id: 'resp_mock', object: 'response', model, status, ...rest },
    });
    const delta = (type: string, text: string) =>
      event(`response.${type}.delta`, { item_id: 'msg_mock', output_index: 0, delta: text });
    return {
      start: () => event('response.created', response('in_progress')),
      reasoning: (text) => delta('reasoning_summary_text', text),
      text: (text) => delta('output_text', text),
      end(ending, { input, output }) {
        const usage = {
          input_tokens: input,
          input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
          output_tokens: output,
          total_tokens: input + output,
        };
        if (ending === 'out-of-tokens') {
          const incomplete_details = { reason: 'max_output_tokens' };
          return event(
            'response.incomplete',
            response('incomplete', { usage, incomplete_details }),
          );
        }
        const refusal = ending === 'refusal' ? delta('refusal', 'I cannot help with that.') : '';
        return refusal + event('response.completed', response('completed', { usage }));
      },
      error: () =>
        event(
          'response.failed',
          response('failed', { error: { code: 'server_error', message: 'The model failed.' } }),
        ),
    };
  },
};
