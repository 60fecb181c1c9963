import type { ModelRequest } from '@council/engine';
import OpenAI from 'openai';
import { providerError } from '../call/classify';
import type { Transport } from '../network/transport';
import { MAX_SEARCHES } from '../search/terms';
import { ending, type Adapter, type Endings, type StreamEvent } from './adapter';
import { hasText, userBlocks, userText } from './user-turn';

const INCOMPLETE: Endings = { max_output_tokens: 'out-of-tokens', content_filter: 'refused' };

/** The list tells nothing but ids. These are of other kinds, or predate structured output. */
const NOT_FOR_TURNS =
  /audio|realtime|live|image|dall-e|sora|search|computer-use|instruct|davinci|babbage|^gpt-3|^gpt-4(-|$)/;

/** The SDK's type for this request leaves out `max_tool_calls`, which its WebSocket twin has. */
const SEARCH: Pick<OpenAI.Responses.ResponsesClientEvent, 'tools' | 'max_tool_calls' | 'include'> =
  {
    tools: [{ type: 'web_search' }],
    max_tool_calls: MAX_SEARCHES,
    // A reply in JSON may cite nothing.
    include: ['web_search_call.action.sources'],
  };

const client = (transport: Transport) =>
  new OpenAI({ ...transport, maxRetries: 0, logLevel: 'off' });

export const openai: Adapter = {
  async *stream(transport, model, request, signal) {
    const { name, json: schema } = request.schema;
    const events = await client(transport).responses.create(
      {
        model,
        stream: true,
        store: false,
        ...(hasText(request.system) && { instructions: request.system }),
        ...input(model, request),
        ...(request.search && SEARCH),
        text: { format: { type: 'json_schema', name, schema, strict: true } },
        max_output_tokens: request.maxOutputTokens,
      },
      { signal },
    );

    let refusal = '';
    let isCommentary = false;
    for await (const event of events) {
      switch (event.type) {
        case 'response.output_text.delta':
          yield { type: isCommentary ? 'reasoning' : 'text', text: event.delta };
          break;
        case 'response.reasoning_text.delta':
        case 'response.reasoning_summary_text.delta':
          yield { type: 'reasoning', text: event.delta };
          break;
        case 'response.output_item.added':
          isCommentary = event.item.type === 'message' && event.item.phase === 'commentary';
          yield event.item.type === 'reasoning'
            ? { type: 'pondering' }
            : { type: 'reasoning', text: '' };
          break;
        case 'response.output_item.done':
          yield* findings(event.item);
          yield { type: 'reasoning', text: '' };
          break;
        case 'response.refusal.delta':
          refusal += event.delta;
          break;
        case 'response.completed':
          yield* usage(event.response);
          yield refusal
            ? { type: 'end', failure: { cause: 'refused', detail: refusal } }
            : { type: 'end' };
          return;
        case 'response.incomplete':
          yield* usage(event.response);
          yield ending(INCOMPLETE, event.response.incomplete_details?.reason ?? 'incomplete');
          return;
        case 'response.failed':
          yield* usage(event.response);
          yield {
            type: 'end',
            failure: providerError(JSON.stringify(event.response.error)).failure,
          };
          return;
        case 'error':
          throw providerError(JSON.stringify(event));
        default:
      }
    }
  },

  async *list(transport, signal) {
    for await (const { id } of client(transport).models.list({ signal })) {
      if (!NOT_FOR_TURNS.test(id)) yield id;
    }
  },
};

/**
 * From GPT-5.6 on, the cache is read and written at breakpoints, and the implicit one would take in
 * the prompt, which never recurs. Earlier models cache any prefix and know no breakpoints.
 */
function input(
  model: string,
  request: ModelRequest,
): Pick<OpenAI.Responses.ResponseCreateParams, 'input' | 'prompt_cache_options'> {
  if (!/^gpt-(5\.([6-9]|\d\d)|[6-9])/.test(model)) {
    return { input: [{ role: 'user', content: userText(request) }] };
  }
  const { history, prompt } = userBlocks(request);
  const block = (text: string) => ({ type: 'input_text', text }) as const;
  const cached = (text: string) =>
    ({ ...block(text), prompt_cache_breakpoint: { mode: 'explicit' } }) as const;
  const content = [...history.map(request.once ? block : cached), ...prompt.map(block)];
  return {
    input: [{ role: 'user', content }],
    prompt_cache_options: { mode: 'explicit' },
  };
}

/** Opening a page that a search found is not charged for. */
function* findings(item: OpenAI.Responses.ResponseOutputItem): Iterable<StreamEvent> {
  if (item.type === 'web_search_call' && item.status === 'completed') {
    const { action } = item;
    if (action.type === 'search') yield { type: 'search' };
    yield { type: 'pages', pages: action.type === 'search' ? (action.sources ?? []) : [action] };
  }
  if (item.type === 'message') {
    const pages = item.content
      .flatMap((part) => (part.type === 'output_text' ? (part.annotations ?? []) : []))
      .flatMap((note) => (note.type === 'url_citation' ? [{ ...note, cited: true }] : []));
    yield { type: 'pages', pages };
  }
}

function* usage({ usage }: OpenAI.Responses.Response): Iterable<StreamEvent> {
  if (!usage) return;
  yield {
    type: 'usage',
    usage: {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.input_tokens_details?.cached_tokens,
      cacheWrite: usage.input_tokens_details?.cache_write_tokens,
    },
  };
}
