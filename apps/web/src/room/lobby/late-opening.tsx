import { isHeldBy, mayFileOpening, seatHeldBy, statements } from '@council/engine/view';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/section';
import { useStoredDraft } from '../drafts';
import { useRoom } from '../use-room';
import { OpeningForm } from './opening-form';

/** Whether the session has started without this person's opening, and will still take it. */
export function useMayFileLate(): boolean {
  const { state, person, may } = useRoom();
  const seat = seatHeldBy(state, person.id);
  return state.phase !== 'lobby' && may('opening.file') && !!seat && mayFileOpening(state, seat);
}

export function LateOpening() {
  const { stored } = useStoredDraft('opening');
  // The start must not hide the words of someone who was still typing.
  const [open, setOpen] = useState(stored !== undefined);
  const { state, person } = useRoom();
  const hasSpoken = statements(state).some((said) => isHeldBy(said, person.id));
  if (!useMayFileLate() || (hasSpoken && !stored && !open)) return null;
  return (
    <Card
      title="Your opening"
      lead="You can still file one. The room sees it at once, marked late."
      className={open ? undefined : 'border-dashed py-3! *:mb-0'}
      aside={
        <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'Not now' : 'Write it'}
        </Button>
      }
    >
      {open && <OpeningForm />}
    </Card>
  );
}
