import { seatName, type SessionState, type Statement } from '@council/engine/view';
import type { ReactNode } from 'react';
import { formatTime } from '@/ui/dates';
import { saidAnchor, TurnLink, useAnchor } from './anchors';
import { holderNote } from './holder-note';
import { SeatMark } from './seat-mark';

interface StatementFrameProps {
  state: SessionState;
  statement: Statement;
  /** How it was said, such as "remark". */
  manner?: string | false;
  at?: string;
  /** Badges and buttons, at the end of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Who said it and when, above what they said. */
export function StatementFrame({
  state,
  statement,
  manner,
  at,
  aside,
  children,
}: StatementFrameProps) {
  const { id, seatId, holder } = statement;
  const { anchor } = useAnchor(saidAnchor(id));
  const name = seatName(state, seatId);
  return (
    <article {...anchor} aria-label={name} className="break-inside-avoid py-2.5">
      <header className="flex min-h-7 break-after-avoid items-center gap-2">
        <SeatMark kind={holder.kind} />
        <h3 dir="auto" className="truncate font-semibold">
          {name}
        </h3>
        <span className="min-w-0 flex-1 truncate text-xs text-soft">
          {[holderNote(state, seatId, holder), manner].filter(Boolean).join(' · ')}
        </span>
        {aside}
        {at && (
          <time dateTime={at} className="shrink-0 text-xs text-soft tabular-nums">
            {formatTime(at)}
          </time>
        )}
        <TurnLink statementId={id} name={name} />
      </header>
      <div className="space-y-1.5 pl-5">{children}</div>
    </article>
  );
}
