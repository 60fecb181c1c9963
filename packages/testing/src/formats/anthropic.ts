import { z } from 'zod';
import { ASIDE, event, JsonObject, QUERY, TextBlocks, titleOf, type Format } from './format';

const Body = z.object({
  model: z.string(),
  system: TextBlocks.default([]),
  messages: z.array(z.object({ content: TextBlocks })),
  max_tokens: z.int(),
  tools: z.array(z.object({ name: z.string() })).default([]),
  output_config: z.object({ format: z.object({ schema: JsonObject }).optional() }).optional(),
});

const STOP_REASONS = { done: 'end_turn', 'out-of-tokens': 'max_tokens', refusal: 'refusal' };

const error = (status: number, type: string, message: string) => ({
  status,
  body: { type: 'error', error: { type, message } },
});
const badRequest = (message: string) => error(400, 'invalid_request_error', message);
const overloaded = error(529, 'overloaded_error', 'Overloaded');

export const anthropic: Format = {
  key: (headers) => headers['x-api-key']?.toString(),
  generatePath: /^\/v1\/messages$/,
  listPath: '/v1/models',

  read(json) {
    const body = Body.parse(json);
    const schema = body.output_config?.format?.schema;
    return {
      model: body.model,
      system: body.system,
      messages: body.messages.map(({ content }) => content),
      schemaName: titleOf(schema),
      schema,
      maxOutputTokens: body.max_tokens,
      search: body.tools.some(({ name }) => name === 'web_search'),
    };
  },

  list(query) {
    const has_more = !query.has('after_id');
    const id = has_more ? 'claude-sonnet-5-5' : 'claude-haiku-4-5';
    return { data: [{ id, type: 'model' }], has_more, first_id: id, last_id: id };
  },

  badRequest,

  faults: ({ model }) => ({
    'bad-key': error(401, 'authentication_error', 'invalid x-api-key'),
    'no-credit': badRequest('Your credit balance is too low to access the Anthropic API.'),
    'unknown-model': error(404, 'not_found_error', `model: ${model}`),
    'rate-limited': error(429, 'rate_limit_error', 'This request would exceed the rate limit.'),
    'server-error': overloaded,
    'context-full': badRequest('prompt is too long: 210000 tokens > 200000 maximum'),
  }),

  stream(model, inputTokens) {
    let index = -1;
    let open: string | undefined;
    const stopBlock = () => (open ? event('content_block_stop', { index }) : '');
    let searches = 0;
    function startBlock(content_block: { type: string; [field: string]: unknown }) {
      const stop = stopBlock();
      open = content_block.type;
      return stop + event('content_block_start', { index: ++index, content_block });
    }
    const add = (delta: object) => event('content_block_delta', { index, delta });
    const delta = (type: 'text' | 'thinking', text: string) =>
      (open === type ? '' : startBlock({ type, [type]: '' })) +
      add({ type: `${type}_delta`, [type]: text });
    const usage = { input_tokens: inputTokens, output_tokens: 1 };
    const message = { id: 'msg_mock', type: 'message', role: 'assistant', model, content: [] };
    return {
      start: () => event('message_start', { message: { ...message, usage } }) + event('ping'),
      reasoning: (text) => delta('thinking', text),
      text: (text) => delta('text', text),
      search(sources) {
        const id = 'srvtoolu_mock';
        const content = sources.map((source) => ({ type: 'web_search_result', ...source }));
        searches++;
        return [
          delta('text', ASIDE),
          startBlock({ type: 'server_tool_use', id, name: 'web_search', input: {} }),
          add({ type: 'input_json_delta', partial_json: JSON.stringify({ query: QUERY }) }),
          startBlock({ type: 'web_search_tool_result', tool_use_id: id, content }),
          startBlock({ type: 'text', text: '' }),
          ...sources.map((source) =>
            add({
              type: 'citations_delta',
              citation: { type: 'web_search_result_location', ...source },
            }),
          ),
        ].join('');
      },
      end: (ending, { output }) =>
        stopBlock() +
        event('message_delta', {
          delta: { stop_reason: STOP_REASONS[ending] },
          usage: { output_tokens: output, server_tool_use: { web_search_requests: searches } },
        }) +
        event('message_stop'),
      error: () => event('error', overloaded.body),
    };
  },
};
