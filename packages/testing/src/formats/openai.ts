import type { Source } from '@council/engine';
import { z } from 'zod';
import { ASIDE, bearer, event, JsonObject, QUERY, TextBlocks, type Format } from './format';

const Body = z.object({
  model: z.string(),
  instructions: z.string().optional(),
  input: z.array(z.object({ content: TextBlocks })),
  tools: z.array(z.object({ type: z.string() })).default([]),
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
      search: body.tools.some(({ type }) => type === 'web_search'),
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
    const item = (stage: 'added' | 'done', item: object) =>
      event(`response.output_item.${stage}`, { output_index: 0, item });
    const message = (phase: string, content: object[] = []) => ({
      id: 'msg_mock',
      type: 'message',
      role: 'assistant',
      phase,
      content,
    });
    let cited: Source[] = [];
    return {
      start: () => event('response.created', response('in_progress')),
      reasoning: (text) => delta('reasoning_summary_text', text),
      text: (text) => delta('output_text', text),
      search(sources) {
        cited = sources;
        const call = { id: 'ws_mock', type: 'web_search_call' };
        const found = sources.map(({ url }) => ({ type: 'url', url }));
        const action = { type: 'search', queries: [QUERY], sources: found };
        return (
          item('added', message('commentary')) +
          // The schema holds for commentary too.
          delta('output_text', JSON.stringify({ speech: ASIDE })) +
          item('added', { ...call, status: 'in_progress' }) +
          event('response.web_search_call.searching', { item_id: call.id }) +
          item('done', { ...call, status: 'completed', action }) +
          item('added', message('final_answer'))
        );
      },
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
        const annotations = cited.map((source) => ({ type: 'url_citation', ...source }));
        const done = item('done', message('final_answer', [{ type: 'output_text', annotations }]));
        return refusal + done + event('response.completed', response('completed', { usage }));
      },
      error: () =>
        event(
          'response.failed',
          response('failed', { error: { code: 'server_error', message: 'The model failed.' } }),
        ),
    };
  },
};
