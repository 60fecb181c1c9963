import {
  emptyChairs,
  floorTurn,
  isHeldBy,
  leadingTurnsIn,
  openStage,
  seatName,
  upNext,
  type Seat,
} from '@council/engine/view';
import { holderNote } from '@/session/holder-note';
import { markOf, SeatMark } from '@/session/seat-mark';
import { Badge } from '@/ui/badge';
import { Pane } from '@/ui/section';
import { isAway } from '../console/absence';
import { AddSeatButton } from '../console/add-seat';
import { HandBadge } from '../console/hand-badge';
import { SeatMenu } from '../console/seat-menu';
import { useRoom } from '../use-room';

export function Seats() {
  const room = useRoom();
  const { state, person } = room;
  const now = floorTurn(state)?.seatId;
  const next = upNext(state);
  const inStage = leadingTurnsIn(state, openStage(state));
  const empty = new Set(emptyChairs(state).map(({ seatId }) => seatId));

  function noteOn(seat: Seat): string {
    const away = seat.holder.kind === 'person' && isAway(room, seat.holder.personId);
    const whereabouts = isHeldBy(seat, person.id) ? 'you' : away && 'away';
    return [holderNote(state, seat.id, seat.holder), whereabouts].filter(Boolean).join(', ');
  }

  const ordered = state.seats.toSorted(
    (a, b) => Number(a.role !== 'seat') - Number(b.role !== 'seat'),
  );
  return (
    <Pane title="Seats">
      <ul className="-mt-1 not-last:mb-2">
        {ordered.map((seat) => (
          <li key={seat.id} className="flex min-h-7 items-center gap-1.5">
            <SeatMark kind={markOf(state, seat.id)} />
            <p title={seat.charter} className="ml-0.5 min-w-0 flex-1 truncate text-xs text-soft">
              <bdi className="mr-1 text-sm font-medium text-ink">{seatName(state, seat.id)}</bdi>{' '}
              {noteOn(seat)}
            </p>
            {empty.has(seat.id) && <Badge tone="warn">Empty chair</Badge>}
            {seat.muted && <Badge>Muted</Badge>}
            <HandBadge seatId={seat.id} />
            {now === seat.id || inStage.get(seat.id)?.status === 'open' ? (
              <Badge tone="accent">Now</Badge>
            ) : state.skipping.includes(seat.id) ? (
              <Badge>Skipping</Badge>
            ) : next === seat.id ? (
              <Badge>Next</Badge>
            ) : (
              inStage.get(seat.id)?.status === 'answered' && <Badge tone="good">Done</Badge>
            )}
            <SeatMenu seat={seat} />
          </li>
        ))}
      </ul>
      {state.phase !== 'lobby' && <AddSeatButton />}
    </Pane>
  );
}
