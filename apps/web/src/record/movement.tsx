import {
  optionLabel,
  roundName,
  seatName,
  seatsOnRecord,
  statements,
  type Declaration,
  type SessionState,
} from '@council/engine/view';
import { IconArrowRight } from '@tabler/icons-react';
import { holderNote } from '@/session/holder-note';
import { SeatMark } from '@/session/seat-mark';
import { Badge } from '@/ui/badge';

/** For each seat, its first position and every change of mind, with the round. */
export function Movement({
  state,
  declarations,
}: {
  state: SessionState;
  declarations: readonly Declaration[];
}) {
  const speakers = new Set(statements(state).map(({ seatId }) => seatId));
  return (
    <ul className="divide-y border-y">
      {seatsOnRecord(state).map(({ id, holder }) => {
        const moves = declarations
          .filter(({ seatId }) => seatId === id)
          .filter(({ changedFrom }, index) => index === 0 || changedFrom);
        return (
          <li
            key={id}
            className="grid items-center gap-x-4 gap-y-1 py-2 sm:grid-cols-[14rem_minmax(0,1fr)]"
          >
            <div className="min-w-0">
              <p className="flex items-center gap-2 font-medium">
                <SeatMark kind={holder.kind} />{' '}
                <span className="truncate">{seatName(state, id)}</span>
              </p>
              <p className="truncate pl-5 text-xs text-soft">{holderNote(state, id, holder)}</p>
            </div>
            <p className="flex flex-wrap items-center gap-1.5 text-xs text-soft max-sm:pl-5">
              {moves.length === 0 && (speakers.has(id) ? 'Declared no position' : 'Did not speak')}
              {moves.map(({ statementId, optionId, round = 0 }, index) => (
                <span key={statementId} className="flex items-center gap-1.5">
                  {index > 0 && <IconArrowRight aria-label="then" />}
                  <Badge tone={index === moves.length - 1 ? 'accent' : 'neutral'}>
                    {optionLabel(state, optionId)}
                  </Badge>
                  <span className="shrink-0">{roundName(state, round).toLowerCase()}</span>
                </span>
              ))}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
