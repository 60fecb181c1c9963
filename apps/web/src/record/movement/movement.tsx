import {
  describeWithdrawal,
  optionLabel,
  roundName,
  seatName,
  seatsOnRecord,
  statements,
  type Declaration,
  type Seat,
  type SessionState,
} from '@council/engine/view';
import { saidAnchor } from '@/session/anchors';
import { holderNote } from '@/session/holder-note';
import { MovementChart } from './chart';

/** The chart, every change of mind in words, and the seats that the chart cannot show. */
export function Movement({
  state,
  declarations,
}: {
  state: SessionState;
  declarations: readonly Declaration[];
}) {
  const changes = statements(state).flatMap(({ id: statementId, seatId, round, withdraws }) => {
    const { changedFrom, optionId = '' } =
      declarations.find((one) => one.statementId === statementId) ?? {};
    const moved =
      changedFrom &&
      `moved from “${optionLabel(state, changedFrom)}” to “${optionLabel(state, optionId)}”`;
    const did = withdraws ? describeWithdrawal(state, withdraws) : moved;
    return did ? { statementId, seatId, round, did } : [];
  });
  const spoke = ({ id }: Seat) => statements(state).some(({ seatId }) => seatId === id);
  const undeclared = seatsOnRecord(state).filter(
    ({ id }) => !declarations.some(({ seatId }) => seatId === id),
  );
  const named = ({ id, holder }: Seat) => {
    const note = holderNote(state, id, holder);
    return note ? `${seatName(state, id)} (${note})` : seatName(state, id);
  };
  const missing = [
    { why: 'Declared no position', seats: undeclared.filter(spoke) },
    { why: 'Did not speak', seats: undeclared.filter((seat) => !spoke(seat)) },
  ].filter(({ seats }) => seats.length > 0);

  return (
    <div className="space-y-3">
      {declarations.length > 0 && <MovementChart state={state} declarations={declarations} />}
      <ul className="space-y-1">
        {declarations.length > 0 && changes.length === 0 && <li>No seat changed its position.</li>}
        {changes.map(({ statementId, seatId, round = 0, did }) => (
          <li key={statementId}>
            <a
              href={`#${saidAnchor(statementId)}`}
              className="font-medium underline decoration-edge underline-offset-2 hover:decoration-ink print:no-underline"
            >
              {roundName(state, round)}: <bdi>{seatName(state, seatId)}</bdi>
            </a>{' '}
            {did}.
          </li>
        ))}
        {missing.map(({ why, seats }) => (
          <li key={why} className="text-soft">
            {why}: {seats.map(named).join(', ')}.
          </li>
        ))}
      </ul>
    </div>
  );
}
