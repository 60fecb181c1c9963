import type { Provider } from '@council/engine';

/** How to reach one provider. */
export interface Connection {
  provider: Provider;
  key?: string;
  baseUrl?: string;
  /** A model id, without the provider's prefix. */
  defaultModel?: string;
  contextTokens?: number;
  /** A call whose schema is rejected then fails, and is not made again in a looser format. */
  requiresSchema?: boolean;
  /** Set for an endpoint that a user entered. The operator's own need none. */
  guard?: OutboundGuard;
}

export type Connections = Partial<Record<Provider, Connection>>;

export interface OutboundGuard {
  /** Why a URL is refused, as far as can be told without a look-up. */
  check: (url: string) => string | undefined;
  /** Also refuses a name that resolves to a private address, and follows no redirect. */
  fetch: (url: string, request: OutboundRequest) => Promise<Response>;
}

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** A setting that cannot be used. The message names its variable. */
export class ProviderConfigError extends Error {
  override name = 'ProviderConfigError';
}
