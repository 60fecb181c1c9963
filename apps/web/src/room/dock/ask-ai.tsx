import { roster, seatName, type Seat } from '@council/engine/view';
import { IconMessageQuestion } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Select, Textarea } from '@/ui/fields';
import { CommandDialog } from '../command-dialog';
import { useDraft } from '../drafts';
import { useRoom } from '../use-room';

export function AskAi() {
  const { state, may } = useRoom();
  const [open, setOpen] = useState(false);
  const seats = roster(state).filter(({ holder }) => holder.kind === 'model');
  if (seats.length === 0 || !may('question.ask')) return null;
  return (
    <>
      <Button small tone="quiet" onClick={() => setOpen(true)}>
        <IconMessageQuestion /> Ask AI
      </Button>
      {open && <QuestionDialog seats={seats} onClose={() => setOpen(false)} />}
    </>
  );
}

function QuestionDialog({ seats, onClose }: { seats: Seat[]; onClose: () => void }) {
  const { state } = useRoom();
  const { draft, bind, discard } = useDraft('question', { seatId: '', text: '' });
  const seatId = (seats.find(({ id }) => id === draft.seatId) ?? seats[0])?.id ?? '';
  return (
    <CommandDialog
      title="Ask an AI seat"
      description="The moderator decides when to put your question. The answer is for the whole room."
      command={{ type: 'question.ask', seatId, text: draft.text }}
      action="Send to the moderator"
      onStored={discard}
      onClose={onClose}
    >
      <Select label="Seat" {...bind('seatId')} value={seatId}>
        {seats.map(({ id }) => (
          <option key={id} value={id}>
            {seatName(state, id)}
          </option>
        ))}
      </Select>
      <Textarea label="Your question" rows={2} {...bind('text')} />
    </CommandDialog>
  );
}
