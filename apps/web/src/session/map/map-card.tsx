import {
  stageOf,
  turnOf,
  whyUnanswered,
  wordsOf,
  type SeatCard,
  type SessionState,
} from '@council/engine/view';
import { IconArrowsDiagonal } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Dialog } from '@/ui/dialog';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';
import { SeatLabel } from '../seat-label';
import { AnswerText } from '../stages/answer-text';
import { marksOn } from '../stages/flags';
import { TurnEntry } from '../turn-entry';

interface MapCardProps {
  state: SessionState;
  card: SeatCard;
  /** Whether its position is the verdict. */
  prevails: boolean;
  /** The form for questioning it. */
  children: ReactNode;
}

/** Where a seat ended up. It opens to how it got there. */
export function MapCard({ state, card, prevails, children }: MapCardProps) {
  const [open, setOpen] = useState(false);
  const { seatId, name, empty, position, changedFrom, confidence, line, asideIds } = card;
  const marks = card.turnIds.flatMap((id) => marksOn(state, id) ?? []);
  return (
    <li
      aria-label={name}
      className={clsx(
        'relative flex min-w-0 break-inside-avoid flex-col gap-2 rounded-lg border p-3 hover:border-edge hover:bg-page',
        empty && 'border-dashed border-edge',
      )}
    >
      <h4>
        <button
          type="button"
          aria-haspopup="dialog"
          className="flex min-h-6 w-full items-center justify-between gap-2 rounded text-start after:absolute after:inset-0"
          onClick={() => setOpen(true)}
        >
          <SeatLabel state={state} seatId={seatId} />
          <IconArrowsDiagonal aria-hidden className="text-soft print:hidden" />
        </button>
      </h4>
      {empty && <p className="text-xs text-warn">Empty chair: {empty}.</p>}
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft empty:hidden">
        {position && <Badge tone={prevails ? 'accent' : 'neutral'}>{position}</Badge>}
        {confidence && <span>{confidence} confidence</span>}
        {changedFrom && <Badge tone="warn">Changed from {changedFrom}</Badge>}
      </p>
      {line && (
        <p dir="auto" className="leading-relaxed">
          <MarkdownRun marks={marks}>{line}</MarkdownRun>
        </p>
      )}
      <dl className="space-y-1.5 text-xs leading-relaxed empty:hidden">
        <Points title="Conceded" texts={card.conceded} marks={marks} />
        <Points title="Holds" texts={card.holds} marks={marks} />
      </dl>
      <LastQuestion state={state} asideIds={asideIds} />
      {open && (
        <Dialog
          title={name}
          wide={card.turnIds.length > 1 ? 'screen' : true}
          onClose={() => setOpen(false)}
        >
          <Rounds state={state} card={card} />
          <div className="mt-5 space-y-3 border-t pt-3 *:max-w-3xl empty:hidden">
            {asideIds.map((id) => (
              <TurnEntry key={id} state={state} turn={turnOf(state, id)} />
            ))}
            {children}
          </div>
        </Dialog>
      )}
    </li>
  );
}

function Points({ title, texts, marks }: { title: string; texts: string[]; marks: string[] }) {
  if (texts.length === 0) return null;
  return (
    <div>
      <dt className="font-medium text-soft">{title}</dt>
      {texts.map((text, index) => (
        <dd key={index} dir="auto">
          <MarkdownRun marks={marks}>{text}</MarkdownRun>
        </dd>
      ))}
    </div>
  );
}

function LastQuestion({ state, asideIds }: { state: SessionState; asideIds: string[] }) {
  const id = asideIds.at(-1);
  if (!id) return null;
  const turn = turnOf(state, id);
  const why = whyUnanswered(turn);
  const answer = turn.status === 'open' ? 'Answering…' : why ? `No answer: ${why}.` : wordsOf(turn);
  return (
    <div className="border-t pt-2 text-xs leading-relaxed">
      <p dir="auto" className="line-clamp-2 text-soft">
        <MarkdownRun>{turn.prompt ? `Asked: “${turn.prompt}”` : 'Called on'}</MarkdownRun>
      </p>
      <p
        dir="auto"
        className={turn.holder.kind === 'person' ? undefined : 'not-print:line-clamp-4'}
      >
        <MarkdownRun>{answer}</MarkdownRun>
      </p>
    </div>
  );
}

function Rounds({ state, card: { turnIds, line, empty } }: Pick<MapCardProps, 'state' | 'card'>) {
  if (turnIds.length === 0) {
    if (!line) return <p className="text-soft">It gave no answer{empty && `: ${empty}`}.</p>;
    return (
      <>
        <Markdown>{line}</Markdown>
        <p className="mt-2 text-xs text-soft">
          The chair’s model wrote this take. The seat held no round.
        </p>
      </>
    );
  }
  return (
    <Scroller
      label="Its rounds"
      className="grid auto-cols-fr gap-x-6 gap-y-5 lg:max-h-[55dvh] lg:grid-flow-col"
    >
      {turnIds.map((id) => {
        const turn = turnOf(state, id);
        return (
          <div key={id}>
            <h3 className="mb-2.5 border-b pb-1.5 font-semibold">{stageOf(state, turn)?.title}</h3>
            <AnswerText state={state} turn={turn} />
          </div>
        );
      })}
    </Scroller>
  );
}
