import type { Tiers } from '@council/engine';
import {
  connectionsFromEnv,
  defaultSettingsFromEnv,
  readingTokensFromEnv,
  requireProviders,
  tiersFromEnv,
  type Connections,
  type DefaultSettings,
} from '@council/providers';

export interface Providers {
  connections: Connections;
  tiers: Tiers;
  defaultSettings?: DefaultSettings;
  readingTokens?: number;
}

export function providersFromEnv(env: Record<string, string | undefined>): Providers {
  const providers = { connections: connectionsFromEnv(env), tiers: tiersFromEnv(env) };
  requireProviders(providers.tiers, providers.connections);
  return {
    ...providers,
    defaultSettings: defaultSettingsFromEnv(env),
    readingTokens: readingTokensFromEnv(env),
  };
}
