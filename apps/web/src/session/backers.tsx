import { seatNames, type Declaration, type SessionState } from '@council/engine/view';
import { SeatMark } from './seat-mark';

const KINDS = [
  { kind: 'person', name: 'People', byPerson: true },
  { kind: 'model', name: 'AI', byPerson: false },
] as const;

/** Who backs an option: people on one line, AI seats on another. */
export function Backers({
  state,
  backers,
}: {
  state: SessionState;
  backers: readonly Declaration[];
}) {
  return KINDS.map(({ kind, name, byPerson }) => {
    const seatIds = backers.filter((one) => one.byPerson === byPerson).map(({ seatId }) => seatId);
    return (
      seatIds.length > 0 && (
        <p key={kind} className="flex flex-wrap items-center gap-x-2 text-xs text-soft">
          <span className="flex flex-wrap gap-0.5">
            {seatIds.map((seatId) => (
              <SeatMark key={seatId} kind={kind} />
            ))}
          </span>
          <span className="sr-only">{name}: </span>
          {seatNames(state, seatIds)}
        </p>
      )
    );
  });
}
