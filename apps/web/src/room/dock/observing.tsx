import { isHeldBy, isKnocking } from '@council/engine/view';
import { CommandButton } from '../command-button';
import { useRoom } from '../use-room';

/** For someone who could hold a seat and does not, while there is still a vote to be part of. */
export function Observing() {
  const { state, person, may } = useRoom();
  if (!may('person.knock') || state.vote || state.moderatorId === undefined) return null;
  if (state.seats.some((seat) => isHeldBy(seat, person.id))) return null;
  if (isKnocking(state, person.id)) {
    return (
      <p className="text-xs text-soft">You have asked for a seat. The moderator will decide.</p>
    );
  }
  return (
    <p className="flex flex-wrap items-center gap-2 text-xs text-soft">
      You are observing, so you neither speak nor vote.
      <CommandButton small command={{ type: 'person.knock', wantsSeat: true }}>
        Ask for a seat
      </CommandButton>
    </p>
  );
}
