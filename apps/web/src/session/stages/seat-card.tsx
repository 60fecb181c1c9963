import { seatName, type Holder, type SessionState } from '@council/engine/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { saidAnchor, TurnLink, useAnchor } from '../anchors';
import { holderNote } from '../holder-note';
import { markOf, SeatMark } from '../seat-mark';

interface SeatCardProps {
  state: SessionState;
  seatId: string;
  holder: Holder;
  /** Of the turn that it shows, if that is one which can be linked to. */
  turnId?: string;
  aside?: ReactNode;
  /** Takes a row to itself, to be read. */
  wide?: boolean;
  children?: ReactNode;
}

/** One seat's part in a stage. */
export function SeatCard({ state, seatId, holder, turnId, aside, wide, children }: SeatCardProps) {
  const name = seatName(state, seatId);
  const { anchor } = useAnchor(turnId && saidAnchor(turnId));
  return (
    <article
      {...anchor}
      aria-label={name}
      className={clsx(
        'flex min-w-0 grow flex-col gap-2.5 rounded-lg border p-3 print:block print:space-y-2.5 print:rounded-none print:border-x-0 print:border-b-0 print:px-0',
        wide ? 'basis-full' : 'basis-[max(13rem,30%)]',
        holder.kind === 'person' && 'border-edge',
      )}
    >
      <header className="grid break-inside-avoid break-after-avoid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2">
        <SeatMark kind={markOf(state, seatId, holder)} />
        <h3 className="truncate font-semibold">
          <bdi>{name}</bdi>
        </h3>
        <span className="flex items-center gap-1">
          {aside}
          {turnId && <TurnLink statementId={turnId} name={name} />}
        </span>
        <p className="col-span-2 col-start-2 truncate text-xs text-soft">
          {holderNote(state, seatId, holder)}
        </p>
      </header>
      {children}
    </article>
  );
}
