import {
  pointsMade,
  seatName,
  turnsIn,
  wholeBrief,
  type Made,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { SeatLabel } from '@/session/seat-label';
import { PointText, Quoted } from '@/session/sections/point-text';
import { AnswerText } from '@/session/stages/answer-text';
import { Markdown } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';
import { useRoom } from '../use-room';

/** The seats' answers in the last phase that they finished, which the next sheet goes on from. */
export function answersInHand(state: SessionState): Turn[] {
  const stage = state.stages.findLast(({ role, closedAt }) => role === 'seat' && closedAt);
  return turnsIn(state, stage).filter(({ status }) => status === 'answered');
}

/** What a sheet answers, beside its fields: the points aimed at its seat, else the answers, else the brief. */
export function Reading({ turn }: { turn?: Turn }) {
  const { state } = useRoom();
  const answers = turn?.sealed ? [] : answersInHand(state);
  if (answers.length === 0) return <TheBrief />;

  const aimed = answers
    .flatMap((answer) => answer.sections?.flatMap(({ name }) => pointsMade([answer], name)) ?? [])
    .filter(({ point }) => turn?.role === 'seat' && point.seatId === turn.seatId);
  if (aimed.length > 0) {
    return (
      <section aria-label="Aimed at you" className="space-y-3 rounded-lg bg-wash p-3">
        {aimed.map((made) => (
          <MadePoint key={made.id} made={made} />
        ))}
      </section>
    );
  }
  // On a wide screen, the transcript is in the next column.
  return (
    <div className="divide-y rounded-lg border lg:hidden">
      {answers.map((answer) => (
        <Readable key={answer.id} title={`What ${seatName(state, answer.seatId)} wrote`}>
          <AnswerText state={state} turn={answer} />
        </Readable>
      ))}
    </div>
  );
}

export function TheBrief() {
  const brief = wholeBrief(useRoom().state);
  if (!brief) return null;
  return (
    <div className="rounded-lg border">
      <Readable title="The whole brief">
        <Markdown reflow>{brief}</Markdown>
      </Readable>
    </div>
  );
}

/** It scrolls by itself, so that the fields under it stay in sight. */
function Readable({ title, children }: { title: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className="group/readable"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex items-center gap-1.5 rounded-lg px-2.5 py-2 font-medium">
        <IconChevronRight aria-hidden className="text-soft group-open/readable:rotate-90" />
        {title}
      </summary>
      {isOpen && (
        <Scroller label={title} className="max-h-[30dvh] px-3 pb-3">
          {children}
        </Scroller>
      )}
    </details>
  );
}

/** A point, with who made it and what it was about. */
export function MadePoint({ made: { by, point } }: { made: Made }) {
  const { state } = useRoom();
  const { rating, text, notes } = point;
  return (
    <div className="space-y-1">
      <Quoted state={state} point={point} />
      <SeatLabel state={state} seatId={by} />
      <PointText state={state} point={{ rating, text, notes }} />
    </div>
  );
}
