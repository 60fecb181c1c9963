import type { CommandInput } from '@council/engine/view';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { useCommand } from './use-command';

export interface CommandDialogProps {
  title: string;
  description?: string;
  /** With none, the form is not ready to be sent. */
  command: CommandInput | undefined;
  action: ReactNode;
  danger?: boolean;
  wide?: boolean;
  /** Told before it closes, and only if the command was stored. */
  onStored?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A question or a few fields, and one button. It closes once the command is stored. */
export function CommandDialog({
  command,
  action,
  danger,
  onStored,
  children,
  ...dialog
}: CommandDialogProps) {
  const { send, pending, error } = useCommand(() => {
    onStored?.();
    dialog.onClose();
  });
  const submit = () => command && send(command);
  return (
    <Dialog {...dialog}>
      <Form
        onSubmit={submit}
        error={error}
        className="space-y-4"
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) submit();
        }}
      >
        {children}
        <FormFault />
        <Button type="submit" tone={danger ? 'danger' : 'primary'} disabled={pending || !command}>
          {action}
        </Button>
      </Form>
    </Dialog>
  );
}
