import { useMutation } from '@tanstack/react-query';
import type { Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { ChangeList } from './change-list';
import { useRefreshRules } from './use-editor';

export type Preview = Outputs['rules']['preview'];

interface ReplaceDialogProps {
  title: string;
  action: string;
  preview: Preview;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

function effectOf({ set, basedOn, changes }: Preview): string {
  if (basedOn === null) return 'It is new to this workspace.';
  if (changes.length === 0) return `It is the same as version ${basedOn}, which is in force.`;
  return `It takes the place of version ${basedOn} of ${set.name}, which stays in the history.`;
}

/** Shows what a whole set, from a file or from the history, would change. */
export function ReplaceDialog({ title, action, preview, onConfirm, onClose }: ReplaceDialogProps) {
  const refresh = useRefreshRules();
  const confirm = useMutation({
    mutationFn: () => onConfirm().finally(refresh),
    onSuccess: onClose,
  });
  return (
    <Dialog title={title} description={effectOf(preview)} onClose={onClose}>
      {preview.changes.length > 0 && (
        <Form onSubmit={confirm.mutate} error={confirm.error} className="space-y-4">
          <ChangeList changes={preview.changes} />
          <FormFault />
          <Button type="submit" tone="primary" disabled={confirm.isPending}>
            {action}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
