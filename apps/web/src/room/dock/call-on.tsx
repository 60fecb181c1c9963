import { roster, roundsRemain, seatName } from '@council/engine/view';
import { IconHandFinger } from '@tabler/icons-react';
import { useState } from 'react';
import { SeatMark } from '@/session/seat-mark';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form } from '@/ui/form';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

export function CallOn({ primary }: { primary: boolean }) {
  const { state } = useRoom();
  const [open, setOpen] = useState(false);
  const [prompt, setPrompt] = useState('');
  const { send, pending, error } = useCommand(() => {
    setOpen(false);
    setPrompt('');
  });

  return (
    <>
      <Button
        tone={primary ? 'primary' : 'plain'}
        disabled={!roundsRemain(state)}
        onClick={() => setOpen(true)}
      >
        <IconHandFinger /> Call on
      </Button>
      {open && (
        <Dialog
          title="Call on a seat"
          description={`It speaks ${state.pause?.reason === 'moderator' ? 'when you resume' : 'as soon as the floor is free'}.`}
          onClose={() => setOpen(false)}
        >
          <Form error={error} className="space-y-4">
            <Textarea
              label="What to address"
              name="prompt"
              optional
              rows={2}
              value={prompt}
              onChange={(event) => setPrompt(event.target.value)}
            />
            <div className="grid grid-cols-2 gap-2">
              {roster(state).map(({ id: seatId, holder }) => (
                <Button
                  key={seatId}
                  disabled={pending}
                  onClick={() => send({ type: 'floor.call', seatId, prompt })}
                >
                  <SeatMark kind={holder.kind} />{' '}
                  <span className="flex-1 truncate text-left">{seatName(state, seatId)}</span>
                </Button>
              ))}
            </div>
          </Form>
        </Dialog>
      )}
    </>
  );
}
