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
      <ul className="space-y-2">
        {ordered.map((seat) => (
          <li key={seat.id} title={seat.charter} className="flex items-start gap-2">
            <span className="flex h-5 items-center">
              <SeatMark kind={seat.holder.kind} />
            </span>
            <div className="min-w-0 flex-1">
              <p dir="auto" className="truncate font-medium">
                {seatName(state, seat.id)}
              </p>
              <p className="truncate text-xs text-soft">{noteOn(seat)}</p>
            </div>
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
