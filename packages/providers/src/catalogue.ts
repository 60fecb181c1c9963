import { ModelName, type Failure } from '@council/engine';
import { loadAdapter } from './adapters';
import { classify } from './call/classify';
import { scrub } from './call/scrub';
import type { Connection } from './connection';
import { openTransport } from './network/transport';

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
