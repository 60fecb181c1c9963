'use client';

import type { AppRouter } from '@council/api';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createTRPCClient, httpLink } from '@trpc/client';
import { useState, type ReactNode } from 'react';
import { isUnreachable } from './faults';
import { TRPCProvider } from './trpc';

const QUERY_RETRIES = 2;

const withoutCookies: typeof fetch = (url, request) =>
  fetch(url, { ...request, credentials: 'omit' });

function createClients(anonymous: boolean) {
  const retry = (failures: number, error: unknown) =>
    isUnreachable(error) && failures < QUERY_RETRIES;
  return {
    queryClient: new QueryClient({ defaultOptions: { queries: { retry } } }),
    trpcClient: createTRPCClient<AppRouter>({
      links: [httpLink({ url: '/api/trpc', ...(anonymous && { fetch: withoutCookies }) })],
    }),
  };
}

/** Under an `anonymous` one, the server does not learn who is signed in. */
export function ApiProvider({
  anonymous = false,
  children,
}: {
  anonymous?: boolean;
  children: ReactNode;
}) {
  const [clients] = useState(() => createClients(anonymous));
  return (
    <QueryClientProvider client={clients.queryClient}>
      <TRPCProvider {...clients}>{children}</TRPCProvider>
    </QueryClientProvider>
  );
}
