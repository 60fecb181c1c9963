import { roster, seatName, type Seat } from '@council/engine/view';
import { IconMessageQuestion } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Select, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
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
      {open && (
        <Dialog
          title="Ask an AI seat"
          description="The moderator decides when to put your question. The answer is for the whole room."
          onClose={() => setOpen(false)}
        >
          <QuestionForm seats={seats} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function QuestionForm({ seats, onDone }: { seats: Seat[]; onDone: () => void }) {
  const { state } = useRoom();
  const { draft, bind, discard } = useDraft('question', { seatId: '', text: '' });
  const { send, pending, error } = useCommand(() => {
    discard();
    onDone();
  });
  const seatId = (seats.find(({ id }) => id === draft.seatId) ?? seats[0])?.id ?? '';
  return (
    <Form
      onSubmit={() => send({ type: 'question.ask', seatId, text: draft.text })}
      error={error}
      className="space-y-4"
    >
      <Select label="Seat" {...bind('seatId')} value={seatId}>
        {seats.map(({ id }) => (
          <option key={id} value={id}>
            {seatName(state, id)}
          </option>
        ))}
      </Select>
      <Textarea label="Your question" rows={2} {...bind('text')} />
      <FormFault />
      <Button type="submit" tone="primary" disabled={pending}>
        Send to the moderator
      </Button>
    </Form>
  );
}
