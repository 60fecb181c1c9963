import { contributions, optionLabel, seatName, whyUnanswered } from '@council/engine/view';
import { useRoom } from './use-room';

/** Tells a screen reader of each finished turn. Streaming tokens would drown it. */
export function Announcer() {
  const { state } = useRoom();
  const turn = contributions(state).findLast(({ status }) => status !== 'open');
  const stance = turn?.position
    ? `backs ${optionLabel(state, turn.position.optionId)}`
    : 'has spoken';
  return (
    <p aria-live="polite" className="sr-only">
      {turn &&
        `Round ${turn.round}: ${seatName(state, turn.seatId)}, ${whyUnanswered(turn) ?? stance}.`}
    </p>
  );
}
