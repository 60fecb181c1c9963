import { seatName, type SessionState } from '@council/engine/view';
import { markOf, SeatMark } from './seat-mark';

/** A seat's mark and name, within a line. */
export function SeatLabel({ state, seatId }: { state: SessionState; seatId: string }) {
  return (
    <span className="inline-flex min-w-0 items-baseline gap-1.5 font-semibold text-ink">
      <span className="flex self-center">
        <SeatMark kind={markOf(state, seatId)} />
      </span>
      <bdi className="min-w-0">{seatName(state, seatId)}</bdi>
    </span>
  );
}
