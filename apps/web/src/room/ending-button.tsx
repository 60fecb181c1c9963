import { whyDecliningNeedsReason } from '@council/engine/view';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form } from '@/ui/form';
import { useCommand } from './use-command';
import { useRoom } from './use-room';

const ENDINGS = {
  'session.close': {
    opener: 'Close early',
    title: 'Close this session?',
    description:
      'It ends with nothing decided, and cannot be reopened. The record keeps all that was said.',
    action: 'Close the session',
  },
  'decision.decline': {
    opener: 'Make no decision',
    title: 'End with no decision?',
    description: 'The record keeps the vote and the dissent, and says that you chose not to sign.',
    action: 'End with no decision',
  },
};

/** Ends the session without a decision, after asking why. */
export function EndingButton({ type }: { type: keyof typeof ENDINGS }) {
  const { state } = useRoom();
  const { opener, action, ...heading } = ENDINGS[type];
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState('');
  const { send, pending, error } = useCommand();
  return (
    <>
      <Button tone="quiet" onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {open && (
        <Dialog {...heading} onClose={() => setOpen(false)}>
          <Form onSubmit={() => send({ type, reason })} error={error} className="space-y-4">
            <Textarea
              label="Reason"
              name="reason"
              optional={!whyDecliningNeedsReason(state)}
              rows={2}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
            <Button type="submit" tone="danger" disabled={pending}>
              {action}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
