import { findTurn, type Made, type Point, type SessionState } from '@council/engine/view';
import { use, useState, type ReactNode } from 'react';
import { MarkdownRun } from '@/ui/markdown';
import { FoldButton } from '../fold-button';
import { InRoom } from '../in-room';
import { SeatLabel } from '../seat-label';
import { ChairsWord, PointText } from '../sections/point-text';
import { Rating } from '../sections/rating';
import { FlagsNote, marksOn } from './flags';

interface UnderAttackProps {
  state: SessionState;
  /** Names the row for a screen reader. */
  label: string;
  attacks: readonly Made[];
  /** What to say when there are none. */
  unattacked?: string;
  /** Whether the AI seats' attacks start folded in the room, as is kind when there are many. */
  folding?: boolean;
  /** What they attack. */
  children: ReactNode;
}

/** A claim or a position, with the attacks on it beside it. */
export function UnderAttack({
  state,
  label,
  attacks,
  unattacked,
  folding,
  children,
}: UnderAttackProps) {
  const room = use(InRoom);
  const [chosen, setFolded] = useState<boolean>();
  const made = attacks.map((attack) => ({ ...attack, turn: turnThatMade(state, attack) }));
  const foldable = room && made.some(({ turn }) => turn?.holder.kind === 'model');
  const folded = Boolean(foldable && (chosen ?? folding));
  return (
    <li aria-label={label} className="grid grid-cols-1 @lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <div className="space-y-2 bg-page p-3">{children}</div>
      <div className="space-y-3 p-3 @lg:border-s">
        {attacks.length === 0 && <p className="text-soft">{unattacked}</p>}
        {made.map(({ id, by, point: { rating, text = '', notes }, turn }) => {
          const own: Point = { text, notes };
          const marks = marksIn(own, turn && marksOn(state, turn.id));
          return (
            <div key={id} className="break-inside-avoid space-y-1">
              <p className="flex flex-wrap items-center gap-2">
                <SeatLabel state={state} seatId={by} /> {rating && <Rating>{rating}</Rating>}
              </p>
              {folded && turn?.holder.kind === 'model' ? (
                <p dir="auto" className="line-clamp-2 leading-relaxed">
                  <MarkdownRun marks={marks}>{text}</MarkdownRun>
                </p>
              ) : (
                <PointText state={state} point={own} marks={marks} />
              )}
              <FlagsNote marks={marks} />
              <ChairsWord state={state} pointId={id} />
            </div>
          );
        })}
        {foldable && folding && (
          <div className="-mx-2 -mt-2 -mb-1">
            <FoldButton folded={folded} onChange={setFolded} />
          </div>
        )}
      </div>
    </li>
  );
}

export function AttackList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul
      aria-label={label}
      className="@container divide-y overflow-hidden rounded-lg border empty:hidden"
    >
      {children}
    </ul>
  );
}

const turnThatMade = (state: SessionState, { id }: Made) => findTurn(state, id.split('/')[0] ?? '');

function marksIn({ text, notes = [] }: Point, marks: readonly string[] = []) {
  const texts = [text, ...notes.map((note) => note.text)];
  const found = marks.filter((mark) => texts.some((one) => one?.includes(mark)));
  return found.length > 0 ? found : undefined;
}
