import { providerOf, readEvent, turnOf, type Append, type Log } from '@council/engine';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

/** Counts and logs what is stored through this log, so each event is seen once, on one node. */
export function watchSessions(log: Log, metrics: Metrics, logger: Logger): Log {
  function note({ events, state }: Append): void {
    for (const stored of events) {
      metrics.events.inc({ type: stored.type });
      const event = stored.type === 'call.ended' ? readEvent(stored) : undefined;
      if (event?.type !== 'call.ended') continue;

      const { turnId, attempt, usage, cost, cause } = event.data;
      const turn = turnOf(state, turnId);
      const provider = providerOf(turn);
      const ms = Date.parse(event.at) - Date.parse(turn.calls[attempt - 1]?.startedAt ?? event.at);
      const outcome = cause ?? 'answered';
      metrics.calls.observe({ provider, outcome }, ms / 1000);
      metrics.tokens.inc({ provider, direction: 'input' }, usage.input);
      metrics.tokens.inc({ provider, direction: 'output' }, usage.output);
      metrics.cost.inc({ provider }, (cost ?? 0) / 1e6);

      // Without the provider's own words, which may quote the prompt.
      const call = { sessionId: state.id, turnId, attempt, provider, outcome, ms };
      if (cause && cause !== 'aborted') logger.warn(call, 'A model call failed');
      else logger.debug(call, 'A model call ended');
    }
  }

  return {
    ...log,
    async append(append) {
      const result = await log.append(append);
      if (result === 'stored') note(append);
      return result;
    },
  };
}
