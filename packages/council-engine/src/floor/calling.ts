import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft, DraftOf } from '../session/events';
import { callsAreAsides, floorTurn, roster, roundsRemain, seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { aiModerator, isExtra, turnsLeft } from './turn-order';

/** When the floor stopped to ask the moderator, giving it something to do is their answer: go on. */
export function goingOn({ pause }: SessionState): Draft[] {
  return pause && pause.reason !== 'moderator' ? [{ type: 'floor.resumed', data: {} }] : [];
}

export function requireSpeaker(state: SessionState, seatId: string): void {
  const seat = roster(state).find(({ id }) => id === seatId);
  if (!seat) throw new Refusal('not-found', 'Nobody holds that seat.');
  if (seat.muted) throw new Refusal('not-allowed', `${seatName(state, seatId)} is muted.`);
}

export function call(
  state: SessionState,
  data: DraftOf<'seat.called'>['data'],
  prompt?: string,
): Draft[] {
  requireSpeaker(state, data.seatId);
  if (!roundsRemain(state) && !callsAreAsides(state))
    throw new Refusal('limit-reached', 'The last round is over.');
  return [{ type: 'seat.called', data, parts: { prompt: prompt || undefined } }, ...goingOn(state)];
}

function requireTurnLeft(state: SessionState, seatId: string): void {
  if (callsAreAsides(state)) return;
  const promised = state.called.filter((other) => !isExtra(other) && other.seatId !== seatId);
  if (promised.length < turnsLeft(state)) return;
  throw new Refusal('limit-reached', 'The last round has no turn left to give. Add a round first.');
}

export function callOn(state: SessionState, { seatId, prompt }: CommandOf<'floor.call'>): Draft[] {
  const drafts = call(state, { seatId }, prompt);
  requireTurnLeft(state, seatId);
  return drafts;
}

/** Whether the floor is where it is by the AI moderator's doing. */
export const isAiDirected = ({ role, chosenBy }: Turn): boolean =>
  role === 'moderator' || chosenBy === 'ai-moderator' || chosenBy === 'longest-wait';

export function overrule(
  state: SessionState,
  { seatId, prompt }: CommandOf<'floor.overrule'>,
): Draft[] {
  if (!aiModerator(state)) throw new Refusal('not-found', 'No AI moderator is directing.');
  const drafts = call(state, { seatId, overrule: true }, prompt);
  const turn = floorTurn(state);
  const isCut = turn && isAiDirected(turn);
  // A speaker who is cut short gives their turn back to the round.
  if (!isCut || turn.role !== 'seat') requireTurnLeft(state, seatId);
  if (!isCut) return drafts;
  const data = { turnId: turn.id, status: 'stopped', overruled: true } as const;
  return [...drafts, { type: 'turn.ended', data }];
}
