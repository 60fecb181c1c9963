import { seatName, type Seat } from '@council/engine/view';
import { clsx } from 'clsx';
import type { Progress } from '@/room/progress';
import { useRoom } from '@/room/use-room';
import { SeatMark } from '@/session/seat-mark';
import { Badge } from '@/ui/badge';

/** As many rows as a shared screen has room for under a motion. */
const ROWS = 4;

interface RollProps {
  seats: readonly Seat[];
  progressOf: (seat: Seat) => Progress | undefined;
}

/** Who has filed, or voted, with people and AI seats apart. */
export function Roll({ seats, progressOf }: RollProps) {
  const { state } = useRoom();
  const sides = [
    { name: 'People', seats: seats.filter(({ holder }) => holder.kind === 'person') },
    { name: 'AI', seats: seats.filter(({ holder }) => holder.kind !== 'person') },
  ].filter((side) => side.seats.length > 0);
  return (
    <div className="flex gap-x-6 gap-y-4 max-sm:flex-col">
      {sides.map((side) => (
        <div
          key={side.name}
          className={clsx('min-w-0', side.seats.length > ROWS ? 'sm:flex-[1.7]' : 'sm:flex-1')}
        >
          <h3 className="border-b pb-1 font-medium text-soft">{side.name}</h3>
          <ul className={clsx('gap-x-6', side.seats.length > ROWS && 'sm:columns-2')}>
            {side.seats.map((seat) => {
              const name = seatName(state, seat.id);
              const progress = progressOf(seat);
              return (
                <li
                  key={seat.id}
                  aria-label={name}
                  className="flex break-inside-avoid items-center gap-2 border-b py-1.5"
                >
                  <SeatMark kind={seat.holder.kind} />
                  <bdi className="min-w-0 flex-1 truncate text-lg font-medium">{name}</bdi>
                  {progress && (
                    <Badge tone={progress.tone} className="text-sm!">
                      {progress.label}
                    </Badge>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
