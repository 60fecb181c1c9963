import { boardOf, seatNames, type Declaration } from '@council/engine/view';
import { useRoom } from '@/room/use-room';
import { SeatMark } from '@/session/seat-mark';

export function PositionBoard() {
  const { state } = useRoom();
  const board = boardOf(state);
  // Until the reveal nobody backs anything, and a row of noughts would read as a result.
  const sealed = state.phase === 'lobby';
  if (board.length === 0) return null;
  return (
    <>
      <h2 className="mb-2 font-medium text-soft">{sealed ? 'Options' : 'Where we stand'}</h2>
      <ul className="divide-y rounded-lg border bg-surface">
        {board.map(({ option, backers }) => (
          <li key={option.id} aria-label={option.label} className="space-y-0.5 px-3 py-2">
            <p dir="auto" className="text-base leading-snug font-semibold">
              {option.label}
            </p>
            {!sealed && backers.length === 0 && <p className="text-soft">No backers</p>}
            <Side
              kind="person"
              name="People"
              backers={backers.filter(({ byPerson }) => byPerson)}
            />
            <Side kind="model" name="AI" backers={backers.filter(({ byPerson }) => !byPerson)} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface SideProps {
  kind: 'person' | 'model';
  name: string;
  backers: readonly Declaration[];
}

/** A count in figures, since a row of marks cannot be counted from across a room. */
function Side({ kind, name, backers }: SideProps) {
  const { state } = useRoom();
  if (backers.length === 0) return null;
  return (
    <p className="flex items-baseline gap-1.5">
      <SeatMark kind={kind} />
      <span className="shrink-0 font-medium tabular-nums">
        {name} {backers.length}
      </span>{' '}
      <span className="min-w-0 text-soft">
        {seatNames(
          state,
          backers.map(({ seatId }) => seatId),
        )}
      </span>
    </p>
  );
}
