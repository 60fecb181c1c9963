import { useMutation } from '@tanstack/react-query';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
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
    <Dialog
      title={`Delete ${council.name}?`}
      description="It goes for the whole team. Sessions that used it are not changed."
      onClose={onClose}
    >
      <Form onSubmit={remove.mutate} error={remove.error} className="space-y-4">
        <FormFault />
        <Button type="submit" tone="danger" disabled={remove.isPending}>
          Delete the council
        </Button>
      </Form>
    </Dialog>
  );
}
