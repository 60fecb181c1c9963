import { splitModelName, type FailureCause, type Provider } from '../models/model';
import type { SessionState } from '../session/state';

const DEGRADED_MS = 60_000;
const DEGRADING: readonly FailureCause[] = ['network', 'provider-error', 'rate-limited'];

/** Providers that had a network error, a 5xx or a 429 in this session, and until when that counts. */
export function degradedUntil(state: SessionState): Map<Provider, number> {
  const until = new Map<Provider, number>();
  for (const { holder, calls } of state.turns) {
    const end = calls.at(-1)?.end;
    if (holder.kind === 'model' && end?.cause && DEGRADING.includes(end.cause)) {
      until.set(splitModelName(holder.model).provider, Date.parse(end.at) + DEGRADED_MS);
    }
  }
  return until;
}
