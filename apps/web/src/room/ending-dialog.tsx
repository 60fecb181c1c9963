import { whyDecliningNeedsReason } from '@council/engine/view';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { CommandDialog } from './command-dialog';
import { useRoom } from './use-room';

const ENDINGS = {
  'session.close': {
    title: 'Close this session?',
    description:
      'It ends with nothing decided, and cannot be reopened. The record keeps all that was said.',
    action: 'Close the session',
  },
  'decision.decline': {
    title: 'End with no decision?',
    description: 'The record keeps the vote and the dissent, and says that you chose not to sign.',
    action: 'End with no decision',
  },
};

type EndingType = keyof typeof ENDINGS;

/** Ends the session without a decision, after asking why. */
export function EndingDialog({ type, onClose }: { type: EndingType; onClose: () => void }) {
  const { state } = useRoom();
  const [reason, setReason] = useState('');
  return (
    <CommandDialog {...ENDINGS[type]} danger command={{ type, reason }} onClose={onClose}>
      <Textarea
        label="Reason"
        name="reason"
        optional={!whyDecliningNeedsReason(state)}
        rows={2}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </CommandDialog>
  );
}

export function NoDecisionButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" onClick={() => setOpen(true)}>
        Make no decision
      </Button>
      {open && <EndingDialog type="decision.decline" onClose={() => setOpen(false)} />}
    </>
  );
}
