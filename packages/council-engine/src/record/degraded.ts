import { splitModelName, type FailureCause, type Provider } from '../models/model';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

const DEGRADED_MS = 60_000;
const DEGRADING: readonly FailureCause[] = ['network', 'cut-off', 'provider-error', 'rate-limited'];

/** Until when each provider counts as degraded, in milliseconds by the server's clock. */
export type Degraded = ReadonlyMap<Provider, number>;

export const providerOf = ({ holder }: Pick<Turn, 'holder'>): Provider | undefined =>
  holder.kind === 'model' ? splitModelName(holder.model).provider : undefined;

/** Where a turn met a network error, even in mid-reply, a 5xx or a 429, until when that counts against its provider. */
export function degradesUntil({ calls }: Turn): number | undefined {
  const end = calls.at(-1)?.end;
  return end?.cause && DEGRADING.includes(end.cause) ? Date.parse(end.at) + DEGRADED_MS : undefined;
}

/** What this session has seen of its providers, or been told by another. */
export function degradedUntil(state: SessionState): Degraded {
  const degraded = new Map<Provider, number>();
  for (const turn of state.turns) {
    const until = turn.degradedUntil ?? degradesUntil(turn);
    const provider = until && providerOf(turn);
    if (until && provider) degraded.set(provider, Math.max(until, degraded.get(provider) ?? 0));
  }
  return degraded;
}
