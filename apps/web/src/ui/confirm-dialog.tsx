import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form, FormFault } from './form';

interface ConfirmDialogProps {
  title: string;
  description: string;
  /** The button's words. */
  action: string;
  request: { error: unknown; isPending: boolean };
  onConfirm: () => void;
  onClose: () => void;
  /** Any fields. */
  children?: ReactNode;
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const { action, request, onConfirm, children, ...dialog } = props;
  return (
    <Dialog {...dialog}>
      <Form final onSubmit={onConfirm} error={request.error} className="space-y-4">
        {children}
        <FormFault />
        <div className="flex gap-2">
          <Button type="submit" tone="danger" disabled={request.isPending}>
            {action}
          </Button>
          <Button tone="quiet" onClick={dialog.onClose}>
            Cancel
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
