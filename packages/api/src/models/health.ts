import type { Degraded, Provider } from '@council/engine';

/** Which providers are degraded in each workspace. Workspaces have keys and limits of their own. */
export interface ProviderHealth {
  degrade: (workspaceId: string, provider: Provider, until: number) => Promise<void>;
  degraded: (workspaceId: string) => Promise<Degraded>;
}

export function createInProcessHealth(): ProviderHealth {
  const workspaces = new Map<string, Degraded>();
  return {
    async degrade(workspaceId, provider, until) {
      workspaces.set(workspaceId, new Map(workspaces.get(workspaceId)).set(provider, until));
    },
    async degraded(workspaceId) {
      const marked = [...(workspaces.get(workspaceId) ?? [])];
      return new Map(marked.filter(([, until]) => until > Date.now()));
    },
  };
}
