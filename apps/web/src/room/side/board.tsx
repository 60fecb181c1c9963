import { boardOf, seatName, type Declaration } from '@council/engine/view';
import { SeatMark } from '@/session/seat-mark';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

export function Board() {
  const board = boardOf(useRoom().state);
  return (
    <Pane title="Where we stand">
      {board.length === 0 ? (
        <p className="text-soft">No options yet. Any seat can propose one in its turn.</p>
      ) : (
        <>
          <ul className="divide-y rounded-lg border bg-surface">
            {board.map(({ option, backers }) => (
              <li key={option.id} aria-label={option.label} className="space-y-1.5 px-3 py-2.5">
                <p dir="auto" className="font-medium">
                  {option.label}
                </p>
                {backers.length === 0 && <p className="text-xs text-soft">No backers</p>}
                <Backers kind="person" backers={backers.filter(({ byPerson }) => byPerson)} />
                <Backers kind="model" backers={backers.filter(({ byPerson }) => !byPerson)} />
              </li>
            ))}
          </ul>
          <p aria-hidden className="mt-2 flex items-center gap-1.5 text-xs text-soft">
            <SeatMark kind="person" /> <span className="mr-2">People</span>{' '}
            <SeatMark kind="model" /> AI
          </p>
        </>
      )}
    </Pane>
  );
}

function Backers({ kind, backers }: { kind: 'person' | 'model'; backers: Declaration[] }) {
  const { state } = useRoom();
  if (backers.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2 text-xs text-soft">
      <span className="flex flex-wrap gap-0.5">
        {backers.map(({ seatId }) => (
          <SeatMark key={seatId} kind={kind} />
        ))}
      </span>
      <span className="sr-only">{kind === 'person' ? 'People: ' : 'AI: '}</span>
      {backers.map(({ seatId }) => seatName(state, seatId)).join(', ')}
    </p>
  );
}
