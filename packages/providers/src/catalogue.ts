import type Anthropic from '@anthropic-ai/sdk';
import { ModelName, type Failure, type Provider } from '@council/engine';
import type { Interactions } from '@google/genai';
import type OpenAI from 'openai';
import { loadAdapter } from './adapters';
import { classify } from './call/classify';
import { scrub } from './call/scrub';
import type { Connection, Connections } from './connection';
import { openTransport } from './network/transport';

/** The ids that an SDK's type names, without its allowance for any other string. */
type Named<Id> = Id extends string ? (string extends Id ? never : Id) : never;

/** Mid-tier models whose price is known, so that a session's cost can be shown. */
const VENDOR_DEFAULTS: Partial<Record<Provider, string>> = {
  anthropic: 'claude-sonnet-5-5' satisfies Named<Anthropic.Model>,
  openai: 'gpt-5.6-terra' satisfies OpenAI.ChatModel,
  gemini: 'gemini-3.8-flash' satisfies Named<Interactions.Model>,
};

const PREFERENCE = ['anthropic', 'openai', 'gemini', 'compatible'] as const;
const CANNOT_CHAT =
  /embed|rerank|whisper|transcribe|\btts\b|orpheus|moderation|guard|\bbge-|minilm/i;
const DEADLINE_SECONDS = 10;

/** The ids of a provider's models that can take a turn, in the provider's own order. */
export async function listModels(
  connection: Connection,
  signal?: AbortSignal,
): Promise<{ models: string[] } | { failure: Failure }> {
  const { provider, key } = connection;
  const upstream = new AbortController();
  const stop = () => upstream.abort();
  const timer = setTimeout(stop, DEADLINE_SECONDS * 1000);
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    const transport = openTransport(connection);
    const adapter = await loadAdapter[provider]();
    const models = new Set<string>();
    for await (const id of adapter.list(transport, upstream.signal)) {
      const name = `${provider}/${id}`;
      if (ModelName.safeParse(name).data === name && !CANNOT_CHAT.test(id)) models.add(id);
    }
    return { models: [...models] };
  } catch (error) {
    if (signal?.aborted) return { failure: { cause: 'aborted' } };
    if (!upstream.signal.aborted) return { failure: scrub(classify(error), key) };
    return { failure: { cause: 'stalled', detail: `No list in ${DEADLINE_SECONDS} seconds.` } };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}

/** One model for each connected provider. Only a compatible endpoint is ever asked. */
export async function defaultModels(connections: Connections): Promise<ModelName[]> {
  const names: ModelName[] = [];
  for (const provider of PREFERENCE) {
    const connection = connections[provider];
    if (!connection) continue;
    const id =
      connection.defaultModel || VENDOR_DEFAULTS[provider] || (await firstListed(connection));
    if (id) names.push(`${provider}/${id}`);
  }
  return names;
}

async function firstListed(connection: Connection): Promise<string | undefined> {
  const listing = await listModels(connection);
  return 'models' in listing ? listing.models[0] : undefined;
}
