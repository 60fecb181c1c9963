import type { FailureCause, ModelName } from '../models/model';
import type { SessionState } from '../session/state';

export interface ModelCalls {
  model: ModelName;
  calls: number;
  failures: number;
  unpriced: number;
  /** In millionths of a dollar, over the calls whose price is known. */
  cost: number;
  /** In milliseconds, from the start to the end of each call that was answered. */
  latencies: number[];
}

/** The room stopped the one, and the protocol wanted more of the other. */
const NO_FAULT: readonly FailureCause[] = ['aborted', 'sent-back'];

/** Every call that ended, by model. One that the server died during says nothing of its model. */
export function callsByModel({ turns }: SessionState): ModelCalls[] {
  const models = new Map<ModelName, ModelCalls>();
  for (const { holder, calls, status } of turns) {
    if (holder.kind !== 'model') continue;
    const { model } = holder;
    for (const call of calls) {
      const { startedAt, end } = call;
      if (!end) continue;
      const own = models.get(model) ?? blank(model);
      const timedOut = status === 'timed-out' && call === calls.at(-1);
      own.calls += 1;
      if (end.cost === null) own.unpriced += 1;
      else own.cost += end.cost;
      if (!end.cause) own.latencies.push(Date.parse(end.at) - Date.parse(startedAt));
      else if (timedOut || !NO_FAULT.includes(end.cause)) own.failures += 1;
      models.set(model, own);
    }
  }
  return [...models.values()];
}

function blank(model: ModelName): ModelCalls {
  return { model, calls: 0, failures: 0, unpriced: 0, cost: 0, latencies: [] };
}
