import { describeWithdrawal, optionLabel, seatName, type Statement } from '@council/engine/view';
import type { ReactNode } from 'react';
import { useRoom } from '@/room/use-room';
import { SeatMark } from '@/session/seat-mark';

/** Who said it and what they back, above their words. */
export function Said({
  statement: { seatId, holder, position, withdraws },
  children,
}: {
  statement: Statement;
  children: ReactNode;
}) {
  const { state } = useRoom();
  const name = seatName(state, seatId);
  return (
    <article aria-label={name} className="space-y-1 rounded-lg border px-4 py-3">
      <p className="flex flex-wrap items-center gap-x-2 text-base">
        <SeatMark kind={holder.kind} /> <bdi className="min-w-0 font-semibold">{name}</bdi>{' '}
        {position && (
          <span className="min-w-0 font-medium text-accent">
            backs <q dir="auto">{optionLabel(state, position.optionId)}</q>
          </span>
        )}
        {withdraws && (
          <span className="min-w-0 font-medium text-warn">
            {describeWithdrawal(state, withdraws)}
          </span>
        )}
      </p>
      {children}
    </article>
  );
}
