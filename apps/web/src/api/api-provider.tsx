'use client';

import type { AppRouter } from '@council/api';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createTRPCClient, httpLink } from '@trpc/client';
import { useState, type ReactNode } from 'react';
import { isUnreachable } from './faults';
import { TRPCProvider } from './trpc';

const QUERY_RETRIES = 2;

function createClients() {
  const retry = (failures: number, error: unknown) =>
    isUnreachable(error) && failures < QUERY_RETRIES;
  return {
    queryClient: new QueryClient({ defaultOptions: { queries: { retry } } }),
    trpcClient: createTRPCClient<AppRouter>({ links: [httpLink({ url: '/api/trpc' })] }),
  };
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [clients] = useState(createClients);
  return (
    <QueryClientProvider client={clients.queryClient}>
      <TRPCProvider {...clients}>{children}</TRPCProvider>
    </QueryClientProvider>
  );
}
