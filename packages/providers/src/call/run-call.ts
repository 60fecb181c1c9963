import {
  estimateUsage,
  Usage,
  type CallOptions,
  type Failure,
  type ModelRequest,
  type ModelResult,
} from '@council/engine';
import type { StreamEvent } from '../adapters/adapter';
import { PreambleFilter } from '../search/preamble-filter';
import { sourcesOf, type Page } from '../search/sources';
import { RESULT_TOKENS } from '../search/terms';
import { classify } from './classify';
import { ThinkFilter } from './think-filter';

export interface Timeouts {
  /** The longest silence before the reply's text begins. Reasoning starts it afresh. */
  firstTokenMs: number;
  /** The longest silence once a provider has said that its model is reasoning out of sight. */
  ponderingMs: number;
  /** The longest silence once the text has begun. */
  idleMs: number;
}

export const DEFAULT_TIMEOUTS: Timeouts = {
  firstTokenMs: 90_000,
  ponderingMs: 300_000,
  idleMs: 30_000,
};

const CHARACTERS_PER_TOKEN = 4;

/** Reads one stream to its end, whatever that end is, and always closes the connection. */
export async function runCall(
  request: ModelRequest,
  open: (signal: AbortSignal) => AsyncIterable<StreamEvent>,
  { signal, onText }: CallOptions,
  { firstTokenMs, ponderingMs, idleMs }: Timeouts,
): Promise<ModelResult> {
  if (signal.aborted) return { text: '', failure: { cause: 'aborted' } };

  const upstream = new AbortController();
  const preamble = request.search && new PreambleFilter();
  const filter = preamble ?? new ThinkFilter();
  const pages: Page[] = [];
  let searches = 0;
  let text = '';
  let characters = 0;
  let usage: Usage | undefined;
  let end: { failure?: Failure } | undefined;
  let interruption: Failure | undefined;
  let timer: NodeJS.Timeout | undefined;

  function interrupt(failure: Failure) {
    interruption ??= failure;
    upstream.abort();
  }
  function awaitLife(ms = text ? idleMs : firstTokenMs) {
    const detail = `Nothing arrived for ${ms / 1000} seconds.`;
    clearTimeout(timer);
    timer = setTimeout(() => interrupt({ cause: 'stalled', detail }), ms);
  }
  const stop = () => interrupt({ cause: 'aborted' });

  signal.addEventListener('abort', stop);
  awaitLife();
  try {
    for await (const event of open(upstream.signal)) {
      if (interruption) break;
      if (event.type === 'usage') usage = readUsage(event.usage) ?? usage;
      else if (event.type === 'end') end ??= event;
      else if (event.type === 'pages') pages.push(...event.pages);
      else if (event.type === 'search') searches++;
      else if (event.type === 'pondering') awaitLife(ponderingMs);
      else if (event.type === 'aside') preamble?.forget();
      else {
        characters += event.text.length;
        const delta = event.type === 'text' ? filter.push(event.text) : '';
        text += delta;
        if (delta) onText(delta);
        if (event.type === 'reasoning' || event.text) awaitLife();
      }
    }
  } catch (error) {
    interruption ??= classify(error);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    // Gemini's SDK leaves the socket open when its loop is left.
    upstream.abort();
  }

  text = preamble?.whole(text) ?? text;

  // A stream that is cut ends as quietly as a whole one, so only the terminal signal is believed.
  // After that signal only the usage is still to come, and its loss does not spoil the reply.
  let failure = end ? end.failure : (interruption ?? { cause: 'cut-off' });
  if (interruption?.cause === 'aborted') failure = interruption;
  if (!text) failure ??= { cause: 'empty' };

  // Searches are charged for even when the call ends before its count.
  if (searches > 0) usage = { ...(usage ?? estimateUsage(request, { text })), searches };
  if (usage && !end) {
    const output = Math.max(usage.output, Math.ceil(characters / CHARACTERS_PER_TOKEN));
    usage = { ...usage, input: usage.input + searches * RESULT_TOKENS, output, estimated: true };
  }
  const sources = sourcesOf(pages);
  return {
    text,
    ...(usage && { usage }),
    ...(failure && { failure }),
    ...(sources.length > 0 && { sources }),
  };
}

/** Usage is stored with every call, so a cache count of zero is left out. */
function readUsage({ cacheRead, cacheWrite, ...counts }: Usage): Usage | undefined {
  return Usage.safeParse({
    ...counts,
    ...(cacheRead && { cacheRead }),
    ...(cacheWrite && { cacheWrite }),
  }).data;
}
