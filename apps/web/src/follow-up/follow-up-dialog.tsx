import type { CommandInput } from '@council/engine/view';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { useFollowUp } from './use-follow-up';

interface FollowUpDialogProps {
  sessionId: string;
  title: string;
  description?: string;
  command: CommandInput;
  onClose: () => void;
  children: ReactNode;
}

/** A few fields that change the record. It closes once the record shows the change. */
export function FollowUpDialog({ sessionId, command, children, ...dialog }: FollowUpDialogProps) {
  const { send, pending, error } = useFollowUp(sessionId, dialog.onClose);
  return (
    <Dialog {...dialog}>
      <Form onSubmit={() => send(command)} error={error} className="space-y-4">
        {children}
        <FormFault />
        <Button type="submit" tone="primary" disabled={pending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
