import {
  answersIn,
  findPoint,
  pointsMade,
  seatName,
  stageOf,
  turnsIn,
  wholeBrief,
  type Made,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { SeatLabel } from '@/session/seat-label';
import { PointText } from '@/session/sections/point-text';
import { AnswerText } from '@/session/stages/answer-text';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';
import { Summary } from '@/ui/summary';
import { useRoom } from '../use-room';
import type { Assignment } from './assignment';

/** The seats' answers in the last phase that they finished, which the next sheet goes on from. */
export function answersInHand(state: SessionState): Turn[] {
  const stage = state.stages.findLast(({ role, closedAt }) => role === 'seat' && closedAt);
  return turnsIn(state, stage).filter(({ status }) => status === 'answered');
}

/** What a sheet answers, beside its fields: the points aimed at its seat, else the answers, else the brief. */
export function Reading({ sheet, turn }: Pick<Assignment, 'sheet' | 'turn'>) {
  const { state } = useRoom();
  const answers = sheet.reading ?? answersFor(state, turn);
  if (answers.length === 0) return <TheBrief />;

  const aimed = answers
    .flatMap((answer) => answer.sections?.flatMap(({ name }) => pointsMade([answer], name)) ?? [])
    .filter(({ point }) => turn?.role === 'seat' && point.seatId === turn.seatId);
  if (aimed.length > 0 && !sheet.reading) {
    return (
      <section aria-label="Aimed at you" className="space-y-3 rounded-lg bg-wash p-3">
        {aimed.map((made) => (
          <MadePoint key={made.id} made={made} />
        ))}
      </section>
    );
  }
  const context = turn?.role === 'checker' && state.context;
  // On a wide screen, the transcript is in the next column.
  return (
    <div className={clsx('divide-y rounded-lg border', !sheet.reading && 'lg:hidden')}>
      {context && (
        <Readable title="The context">
          <Markdown reflow>{context.text}</Markdown>
        </Readable>
      )}
      {[...new Set(answers.map(({ seatId }) => seatId))].map((seatId) => (
        <Written
          key={seatId}
          seatId={seatId}
          turns={answers.filter((one) => one.seatId === seatId)}
        />
      ))}
    </div>
  );
}

/** A conclusion draws on every phase. */
function answersFor(state: SessionState, turn: Turn | undefined): Turn[] {
  if (turn?.sealed) return [];
  if (turn?.stage !== undefined) return answersInHand(state);
  const held = state.stages.filter(({ role }) => role === 'seat').map(({ name }) => name);
  return [...new Set(held)].flatMap((name) => answersIn(state, name));
}

function Written({ seatId, turns }: { seatId: string; turns: Turn[] }) {
  const { state } = useRoom();
  return (
    <Readable title={`What ${seatName(state, seatId)} wrote`}>
      {turns.map((turn) => (
        <div key={turn.id} className="not-first:mt-3 not-first:border-t not-first:pt-3">
          {turns.length > 1 && (
            <p className="mb-1.5 text-xs font-medium text-soft">{stageOf(state, turn)?.title}</p>
          )}
          <AnswerText state={state} turn={turn} />
        </div>
      ))}
    </Readable>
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
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <Summary className="px-2.5 py-2 font-medium">{title}</Summary>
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
  const { rating, text } = point;
  // A gist only labels the map's arrow.
  const notes = point.notes?.filter(({ name }) => name !== 'gist');
  const about = findPoint(state, point.on)?.point.text;
  return (
    <div className="space-y-1">
      <SeatLabel state={state} seatId={by} />
      {about && (
        <blockquote dir="auto" className="border-s-2 ps-2 text-xs leading-relaxed text-soft">
          <MarkdownRun>{about}</MarkdownRun>
        </blockquote>
      )}
      <PointText state={state} point={{ rating, text, notes }} />
    </div>
  );
}
