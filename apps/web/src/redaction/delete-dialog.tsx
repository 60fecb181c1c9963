import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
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
    <Dialog
      title="Delete this session?"
      description="Its log, record, actions and links go for everyone, and cannot be brought back."
      onClose={onClose}
    >
      <Form
        final
        onSubmit={() => remove.mutate({ sessionId, reason })}
        error={remove.error}
        className="space-y-4"
      >
        <Input
          label="Reason"
          name="reason"
          hint="The audit ledger keeps this for good, with your name and none of the session’s words."
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <FormFault />
        <Button type="submit" tone="danger" disabled={remove.isPending || remove.isSuccess}>
          Delete for good
        </Button>
      </Form>
    </Dialog>
  );
}
