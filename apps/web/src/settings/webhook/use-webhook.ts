import { useQuery } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';

export type WebhookSettings = Outputs['webhook']['settings'];

export function useWebhook() {
  const { workspaceId } = useWorkspace();
  return useQuery(useTRPC().webhook.settings.queryOptions({ workspaceId }));
}

/** The default council, or else the first that can sit with no people. */
export function usualCouncil({ token, councils }: WebhookSettings): string {
  const usable = councils.filter(({ needsPeople }) => !needsPeople);
  return (usable.find(({ id }) => id === token?.councilId) ?? usable[0])?.id ?? '';
}
