import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useTRPC } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';

/** Makes the sample workspace if need be, and opens it at `page`, such as `/library`. */
export function useSample(page = '') {
  const { me, workspace } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const { mutate, isPending, error } = useMutation(
    trpc.sample.create.mutationOptions({
      async onSuccess({ workspaceId }) {
        await queryClient.invalidateQueries(trpc.accounts.me.queryFilter());
        router.push(`/w/${workspaceId}${page}`);
      },
    }),
  );
  return {
    isOffered: me.canCreateWorkspace && !workspace.sample,
    label: isPending ? 'Making the sample…' : 'Explore a sample workspace',
    open: () => mutate(),
    isPending,
    error,
  };
}
