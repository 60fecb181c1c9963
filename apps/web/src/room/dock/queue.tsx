import { callsInOrder, seatName, type CalledSeat } from '@council/engine/view';
import { useRoom } from '../use-room';

/** Whom the moderator has called on. Without this, a call made mid-turn seems to have done nothing. */
export function Queue() {
  const { state } = useRoom();
  if (state.called.length === 0) return null;

  function describe({ seatId, retry, question }: CalledSeat): string {
    const asker = state.questions.find(({ seq }) => seq === question)?.from;
    const why = asker ? ` (${seatName(state, asker)}’s question)` : retry && ' (again)';
    return seatName(state, seatId) + (why || '');
  }
  return (
    <p className="text-xs text-soft">
      <span className="font-medium text-ink">Called on next:</span>{' '}
      {callsInOrder(state).map(describe).join(', ')}
    </p>
  );
}
