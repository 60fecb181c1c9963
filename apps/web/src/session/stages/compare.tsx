import {
  contributions,
  seatName,
  titleOfTurn,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconColumns2 } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { Scroller } from '@/ui/scroller';
import { AnswerText } from './answer-text';

const PANES = ['First', 'Second', 'Third'];

interface CompareProps {
  state: SessionState;
  /** Those to start with. */
  turns: readonly Turn[];
}

/** Opens answers in full, each in a pane that scrolls by itself and can show any other. */
export function CompareButton({ state, turns, children }: CompareProps & { children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        tone="quiet"
        small
        aria-haspopup="dialog"
        className="print:hidden"
        onClick={() => setOpen(true)}
      >
        <IconColumns2 /> {children}
      </Button>
      {open && (
        <Dialog title="Side by side" wide="screen" onClose={() => setOpen(false)}>
          <div className="grid h-[calc(100dvh-7.5rem)] auto-cols-fr auto-rows-fr gap-x-5 gap-y-3 sm:grid-flow-col">
            {turns.slice(0, PANES.length).map((turn, index) => (
              <Pane key={turn.id} state={state} first={turn} index={index} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Pane({ state, first, index }: { state: SessionState; first: Turn; index: number }) {
  const [turnId, setTurnId] = useState(first.id);
  const answers = contributions(state).filter(
    ({ stage, status }) => stage !== undefined && status === 'answered',
  );
  const turn = answers.find(({ id }) => id === turnId) ?? first;
  return (
    <div className={clsx('flex min-h-0 min-w-0 flex-col gap-2', index > 1 && 'max-lg:hidden')}>
      <Select
        label={`${PANES[index]} answer`}
        hideLabel
        value={turnId}
        onChange={({ target }) => setTurnId(target.value)}
      >
        {answers.map((one) => (
          <option key={one.id} value={one.id}>
            {seatName(state, one.seatId)} · {titleOfTurn(state, one)}
          </option>
        ))}
      </Select>
      <Scroller
        key={turnId}
        label={`${PANES[index]} pane`}
        className="flex-1 px-1 py-1 max-sm:rounded-lg max-sm:border max-sm:p-3"
      >
        <AnswerText state={state} turn={turn} />
      </Scroller>
    </div>
  );
}
