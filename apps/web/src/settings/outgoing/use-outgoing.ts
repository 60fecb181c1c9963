import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';

export type OutgoingWebhook = Outputs['outgoing']['list'][number];
export type Delivery = Outputs['outgoing']['deliveries']['deliveries'][number];

/** The server sends, retries and pauses by itself, so the page keeps looking. */
const POLL_MS = { busy: 1_500, idle: 10_000 };

export function useOutgoingWebhooks() {
  const { workspaceId } = useWorkspace();
  return useQuery(
    useTRPC().outgoing.list.queryOptions({ workspaceId }, { refetchInterval: POLL_MS.idle }),
  );
}

export function useDeliveries(shown: { webhookId?: string; page: number }) {
  const { workspaceId } = useWorkspace();
  return useQuery({
    ...useTRPC().outgoing.deliveries.queryOptions({ workspaceId, ...shown }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.deliveries.some(({ status }) => status === 'pending')
        ? POLL_MS.busy
        : POLL_MS.idle,
  });
}

/** Reads the webhooks and their log again, since a change to either shows in both. */
export function useRefresh() {
  const { outgoing } = useTRPC();
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries(outgoing.pathFilter());
}
