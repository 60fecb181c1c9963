import { IconFlask } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { faultOf } from '@/api/faults';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';

/** Makes the sample workspace if need be, and opens it at `page`, such as `/library`. */
export function OpenSample({ page = '' }: { page?: string }) {
  const { me, workspace } = useWorkspace();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const open = useMutation(
    trpc.sample.create.mutationOptions({
      async onSuccess({ workspaceId }) {
        await queryClient.invalidateQueries(trpc.accounts.me.queryFilter());
        router.push(`/w/${workspaceId}${page}`);
      },
    }),
  );

  if (!me.canCreateWorkspace || workspace.sample) return null;
  return (
    <>
      <Button disabled={open.isPending} onClick={() => open.mutate()}>
        <IconFlask /> {open.isPending ? 'Making the sample…' : 'Explore a sample workspace'}
      </Button>
      {open.error && (
        <Notice tone="bad" className="w-full">
          {faultOf(open.error).message}
        </Notice>
      )}
    </>
  );
}
