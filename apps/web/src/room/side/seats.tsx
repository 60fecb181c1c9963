import {
  emptyChairs,
  isHeldBy,
  openTurns,
  seatName,
  upNext,
  type Seat,
} from '@council/engine/view';
import { holderNote } from '@/session/holder-note';
import { SeatMark } from '@/session/seat-mark';
import { Badge } from '@/ui/badge';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

export function Seats() {
  const { state, person, present } = useRoom();
  const speaking = new Set(
    openTurns(state)
      .filter(({ sealed }) => !sealed)
      .map(({ seatId }) => seatId),
  );
  const next = upNext(state);
  const empty = new Set(emptyChairs(state).map(({ seatId }) => seatId));

  function noteOn(seat: Seat): string {
    const away = seat.holder.kind === 'person' && !present.some(({ id }) => isHeldBy(seat, id));
    const whereabouts = isHeldBy(seat, person.id) ? 'you' : away && 'away';
    return [holderNote(state, seat.id, seat.holder), whereabouts].filter(Boolean).join(', ');
  }

  const ordered = state.seats.toSorted(
    (a, b) => Number(a.role !== 'seat') - Number(b.role !== 'seat'),
  );
  return (
    <Pane title="Seats">
      <ul className="space-y-1.5">
        {ordered.map((seat) => (
          <li key={seat.id} title={seat.charter} className="flex items-center gap-2">
            <SeatMark kind={seat.holder.kind} />
            <p className="min-w-0 flex-1 truncate text-xs text-soft">
              <bdi className="mr-1 text-sm font-medium text-ink">{seatName(state, seat.id)}</bdi>{' '}
              {noteOn(seat)}
            </p>
            {empty.has(seat.id) && <Badge tone="warn">Empty chair</Badge>}
            {speaking.has(seat.id) ? (
              <Badge tone="accent">Now</Badge>
            ) : (
              next === seat.id && <Badge>Next</Badge>
            )}
          </li>
        ))}
      </ul>
    </Pane>
  );
}
