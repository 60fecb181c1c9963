import { splitModelName, type Model, type ModelName, type ModelRequest } from '@council/engine';
import { loadAdapter } from './adapters';
import { CallError } from './call/call-error';
import { DEFAULT_TIMEOUTS, runCall, type Timeouts } from './call/run-call';
import { scrub } from './call/scrub';
import type { Connections } from './connection';
import { REQUIRED_VARIABLE } from './environment/connections';
import { openTransport } from './network/transport';
import { modelTerms } from './prices';
import { searchTerms } from './search/terms';

/** Nothing is loaded or contacted until the first call. */
export function openModel(
  name: ModelName,
  connections: Connections,
  timeouts: Partial<Timeouts> = {},
): Model {
  const { provider, id } = splitModelName(name);
  const connection = connections[provider];

  async function* stream(request: ModelRequest, signal: AbortSignal) {
    if (!connection) {
      const remedy = `Set ${REQUIRED_VARIABLE[provider]}, or connect it in Settings > Models.`;
      throw new CallError('no-key', remedy);
    }
    const transport = openTransport(connection);
    const adapter = await loadAdapter[provider]();
    yield* adapter.stream(transport, id, request, signal, connection);
  }

  return {
    ...modelTerms(id, connection ?? { provider }),
    search: searchTerms(provider, id),
    async call(request, options) {
      const { failure, ...result } = await runCall(
        request,
        (signal) => stream(request, signal),
        options,
        {
          ...DEFAULT_TIMEOUTS,
          ...timeouts,
        },
      );
      return failure ? { ...result, failure: scrub(failure, connection?.key) } : result;
    },
  };
}
