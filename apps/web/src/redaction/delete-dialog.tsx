import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Input } from '@/ui/fields';
import type { RedactionProps } from './redaction-form';

export function DeleteDialog(props: RedactionProps & { workspaceId: string }) {
  const { sessionId, workspaceId, onClose } = props;
  const [reason, setReason] = useState('');
  const remove = useMutation(
    useTRPC().redaction.deleteSession.mutationOptions({
      // A fresh page, so that nothing cached shows the session again.
      onSuccess: () => location.replace(`/w/${workspaceId}`),
    }),
  );
  return (
    <ConfirmDialog
      title="Delete this session?"
      description="Its log, record, actions and links go for everyone, and cannot be brought back."
      onClose={onClose}
      action="Delete for good"
      request={{ error: remove.error, isPending: remove.isPending || remove.isSuccess }}
      onConfirm={() => remove.mutate({ sessionId, reason })}
    >
      <Input
        label="Reason"
        name="reason"
        hint="The audit ledger keeps this for good, with your name and none of the session’s words."
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </ConfirmDialog>
  );
}
