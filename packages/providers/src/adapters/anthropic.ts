import Anthropic from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import type { ModelRequest, Usage } from '@council/engine';
import { classify } from '../call/classify';
import type { Transport } from '../network/transport';
import { MAX_SEARCHES } from '../search/terms';
import { ending, type Adapter, type Endings, type StreamEvent } from './adapter';
import { hasText, userBlocks } from './user-turn';

const ENDINGS: Endings<Anthropic.StopReason> = {
  end_turn: 'done',
  max_tokens: 'out-of-tokens',
  refusal: 'refused',
  model_context_window_exceeded: 'context-full',
  schema_enforcement_failed: 'invalid-reply',
  // The model kept trying to search, and has not answered. To go on would spend more than this
  // call reserved, so the engine is left to ask once more.
  pause_turn: 'invalid-reply',
};

/** The limit on a schema's size is not published. One that is past it is left to the prompt. */
const TOO_COMPLEX = /grammar is too large|schema is too complex/i;

/**
 * These think unasked, out of the reply's allowance, and most of them at high effort. Medium is what
 * the other vendors' models default to. Not every earlier model takes the setting.
 */
const THINKS_UNASKED = /^claude-[a-z]+-[5-9]/;

/** How many blocks a cache mark is searched for an earlier call's entry, its own included. */
const LOOK_BACK = 20;

type Format = Pick<Anthropic.MessageCreateParams, 'tools'> & Pick<Anthropic.OutputConfig, 'format'>;

const client = (transport: Transport) =>
  new Anthropic({ ...transport, maxRetries: 0, logLevel: 'off', openTelemetry: false });

export const anthropic: Adapter = {
  async *stream(transport, model, request, signal, { requiresSchema }) {
    const effort = THINKS_UNASKED.test(model) ? 'medium' : undefined;
    const ask = ({ tools, format }: Format = {}) =>
      client(transport).messages.create(
        {
          model,
          stream: true,
          ...(hasText(request.system) && { system: [block(request.system)] }),
          messages: [{ role: 'user', content: content(request) }],
          tools,
          ...((format ?? effort) && { output_config: { format, effort } }),
          max_tokens: request.maxOutputTokens,
        },
        { signal },
      );
    const events = await ask(searchOrSchema(request)).catch((error: unknown) => {
      if (requiresSchema || !TOO_COMPLEX.test(classify(error).detail ?? '')) throw error;
      return ask();
    });

    let opening: Anthropic.Usage | undefined;
    for await (const event of events) {
      switch (event.type) {
        case 'message_start':
          opening = event.message.usage;
          yield { type: 'usage', usage: usage(opening) };
          break;
        case 'content_block_start':
          yield* findings(event.content_block);
          yield event.content_block.type === 'thinking'
            ? { type: 'pondering' }
            : { type: 'reasoning', text: '' };
          break;
        case 'content_block_delta': {
          const { delta } = event;
          if (delta.type === 'citations_delta' && 'url' in delta.citation) {
            yield { type: 'pages', pages: [{ ...delta.citation, cited: true }] };
          }
          if (delta.type === 'text_delta') yield { type: 'text', text: delta.text };
          else if (delta.type !== 'thinking_delta') yield { type: 'reasoning', text: '' };
          else if (delta.thinking) yield { type: 'reasoning', text: delta.thinking };
          break;
        }
        case 'message_delta': {
          const { stop_reason, stop_details } = event.delta;
          if (event.usage) yield { type: 'usage', usage: usage(event.usage, opening) };
          if (stop_reason) yield ending(ENDINGS, stop_reason, stop_details?.explanation);
          break;
        }
        default:
      }
    }
  },

  async *list(transport, signal) {
    for await (const model of client(transport).models.list({ limit: 1000 }, { signal })) {
      if (model.capabilities?.structured_outputs.supported !== false) yield model.id;
    }
  },
};

/** A search always brings citations, which Anthropic does not allow beside a schema. */
function searchOrSchema({ search, schema: { name, json } }: ModelRequest): Format {
  if (search) {
    // The later versions run code over the results, which not every model can.
    return { tools: [{ type: 'web_search_20250305', name: 'web_search', max_uses: MAX_SEARCHES }] };
  }
  // The API rejects limits such as maxLength; the SDK moves them into the descriptions.
  const schema = transformJSONSchema({ title: name, ...json });
  return { format: { type: 'json_schema', schema } };
}

/** A search that failed has an error in place of its results, and is not charged for. */
function* findings(started: Anthropic.ContentBlock): Iterable<StreamEvent> {
  if (started.type === 'server_tool_use') yield { type: 'aside' };
  if (started.type !== 'web_search_tool_result' || !Array.isArray(started.content)) return;
  yield { type: 'search' };
  yield { type: 'pages', pages: started.content };
}

const block = (text: string): Anthropic.TextBlockParam => ({ type: 'text', text });

const cached = (text: string): Anthropic.TextBlockParam => ({
  ...block(text),
  cache_control: { type: 'ephemeral' },
});

/**
 * A request may have four cache marks. The next call finds this one's entry by looking back from its
 * own last three, which span a round of the largest council; the mark on the first passage still
 * serves when the history was shortened.
 */
function content(request: ModelRequest): Anthropic.TextBlockParam[] {
  const { history, prompt } = userBlocks(request);
  const last = history.length - 1;
  const marked = request.once ? [] : [0, last - 2 * LOOK_BACK, last - LOOK_BACK, last];
  return [
    ...history.map((text, index) => (marked.includes(index) ? cached(text) : block(text))),
    ...prompt.map(block),
  ];
}

/** Anthropic counts cached input apart, and its closing count may leave the input out. */
function usage(latest: Anthropic.MessageDeltaUsage, opening?: Anthropic.Usage): Usage {
  const count = (field: `${'' | 'cache_read_' | 'cache_creation_'}input_tokens`) =>
    latest[field] ?? opening?.[field] ?? 0;
  const cacheRead = count('cache_read_input_tokens');
  const cacheWrite = count('cache_creation_input_tokens');
  return {
    input: count('input_tokens') + cacheRead + cacheWrite,
    output: latest.output_tokens,
    cacheRead,
    cacheWrite,
  };
}
