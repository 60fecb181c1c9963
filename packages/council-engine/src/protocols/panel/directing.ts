import type { Floor, Script } from '../../floor/floor';
import {
  aiModerator,
  eligibleSeats,
  latestPick,
  roundIsOver,
  turnsThisRound,
} from '../../floor/turn-order';
import type { SessionState } from '../../session/state';
import { mayConclude, pickForm } from './pick-form';

/** An AI moderator is asked before each turn that it directs, or between rounds if it only closes. */
export function awaitsPick(state: SessionState): boolean {
  // A person's call overrides it.
  if (!aiModerator(state) || state.called.length > 0 || latestPick(state)) return false;
  if (state.settings.turnStrategy === 'round-robin') {
    return mayConclude(state) && turnsThisRound(state).length === 0;
  }
  return !roundIsOver(state) && eligibleSeats(state).length > 0;
}

/** Asks the AI moderator, if it is due, and says whether it would conclude. */
export function* consultAiModerator(floor: Floor): Script<boolean> {
  const pick = yield* floor.ask(pickForm, {
    who(state) {
      const seat = aiModerator(state);
      return seat && { seatId: seat.id };
    },
    unless: (state) => !awaitsPick(state),
  });
  return pick?.fields?.conclude === true && floor.state.called.length === 0;
}
