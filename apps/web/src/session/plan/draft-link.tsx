import {
  seatName,
  titleOfTurn,
  workPlanIn,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { useState, type ReactNode } from 'react';
import { Dialog } from '@/ui/dialog';
import { Markdown } from '@/ui/markdown';
import { holderNote } from '../holder-note';
import { PlanGraph } from './graph';
import { StepList } from './step-list';

interface DraftLinkProps {
  state: SessionState;
  turn: Turn;
  children?: ReactNode;
}

/** Opens the plan that a turn wrote, at whichever depth the session is being read. */
export function DraftLink({ state, turn, children }: DraftLinkProps) {
  const [isOpen, setOpen] = useState(false);
  const { summary, steps } = workPlanIn(turn);
  const [name, title] = [seatName(state, turn.seatId), titleOfTurn(state, turn)];
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className="min-h-6 rounded font-medium text-accent underline decoration-accent/30 underline-offset-2 hover:decoration-accent"
        onClick={() => setOpen(true)}
      >
        <span className="sr-only">{name}: </span>
        {children ?? title}
      </button>
      {isOpen && (
        <Dialog
          wide
          title={`${name} · ${title}`}
          description={holderNote(state, turn.seatId, turn.holder)}
          onClose={() => setOpen(false)}
        >
          <div className="space-y-3">
            <Markdown>{summary}</Markdown>
            <PlanGraph steps={steps} />
            <StepList steps={steps} />
          </div>
        </Dialog>
      )}
    </>
  );
}
