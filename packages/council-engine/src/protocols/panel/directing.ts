import type { Floor, Script } from '../../floor/floor';
import { longestWaiting, turnsThisRound, type Speaker } from '../../floor/turn-order';
import { isAttended, seatWithRole } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { mayConclude, Picked, pickForm } from './pick-form';

interface Direction {
  seat?: string | null;
  prompt?: string;
  conclude?: boolean;
}

/** An AI moderator is asked before each turn that it directs, or between rounds if it only closes. */
export function* consultAiModerator(floor: Floor): Script<Direction | undefined> {
  yield* floor.whilePaused();
  const { state } = floor;
  const moderator = seatWithRole(state, 'moderator');
  const isDue =
    state.settings.turnStrategy === 'moderator-directed' ||
    (mayConclude(state) && turnsThisRound(state).length === 0);
  // A person's call overrides it, whether made before it is asked or while it answers.
  if (!moderator || !isDue || state.called.length > 0) return undefined;

  const turn = yield* floor.ask(pickForm, () => ({ seatId: moderator.id }));
  if (floor.state.called.length > 0) return undefined;
  return { ...Picked.parse(turn.fields ?? {}), prompt: turn.speech || undefined };
}

/** Nobody, while a person directs and has not yet called on a seat. */
export function directedSpeaker(state: SessionState, pick?: Direction): Speaker | undefined {
  if (pick?.seat) return { seatId: pick.seat, prompt: pick.prompt, chosenBy: 'ai-moderator' };
  const personDirects = isAttended(state) && !seatWithRole(state, 'moderator');
  return personDirects ? undefined : longestWaiting(state);
}
