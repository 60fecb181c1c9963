import type { Provider } from '@council/engine';
import pLimit, { type LimitFunction } from 'p-limit';

/** Runs work in one of a provider's slots, first come first served, unless the signal comes first. */
export type Slots = (
  provider: Provider,
  signal: AbortSignal,
  work: () => Promise<void>,
) => Promise<void>;

export function createInProcessSlots(count: number): Slots {
  const providers = new Map<Provider, LimitFunction>();
  return (provider, signal, work) => {
    const limit = providers.get(provider) ?? pLimit(count);
    providers.set(provider, limit);
    return limit(() => (signal.aborted ? undefined : work()));
  };
}

/**
 * Lets one call from each workspace wait for a slot, and holds its others back. So workspaces take
 * turns, and one with a hundred calls to make keeps another waiting for one of them at most.
 */
export function createFairQueue(slots: Slots) {
  /** For each workspace and provider, settles when the last call in line has its slot. */
  const lines = new Map<string, Promise<void>>();

  return (
    {
      workspaceId,
      provider,
      signal,
    }: { workspaceId: string; provider: Provider; signal: AbortSignal },
    calls: () => Promise<void>,
  ): Promise<void> =>
    new Promise((resolve, reject) => {
      const key = `${workspaceId} ${provider}`;
      const reachSlot = () =>
        new Promise<void>((letNextIn) => {
          slots(provider, signal, () => (letNextIn(), calls()))
            .finally(letNextIn)
            .then(resolve, reject);
        });
      const last = (lines.get(key) ?? Promise.resolve()).then(reachSlot).finally(() => {
        if (lines.get(key) === last) lines.delete(key);
      });
      lines.set(key, last);
    });
}
