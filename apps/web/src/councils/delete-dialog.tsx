import { useMutation } from '@tanstack/react-query';
import { useTRPCClient } from '@/api/trpc';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useWorkspace } from '@/workspace/use-workspace';
import { useRefreshCouncils, type SavedCouncil } from './use-councils';

interface DeleteDialogProps {
  saved: SavedCouncil;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ saved: { id, council }, onDeleted, onClose }: DeleteDialogProps) {
  const { workspaceId } = useWorkspace();
  const { councils } = useTRPCClient();
  const refresh = useRefreshCouncils();
  const remove = useMutation({
    async mutationFn() {
      await councils.remove.mutate({ workspaceId, id });
      onDeleted();
      await refresh();
    },
  });
  return (
    <ConfirmDialog
      title={`Delete ${council.name}?`}
      description="It goes for the whole team. Sessions that used it are not changed."
      onClose={onClose}
      action="Delete the council"
      request={remove}
      onConfirm={remove.mutate}
    />
  );
}
