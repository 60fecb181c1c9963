import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { isSpeaking, openTurns, seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import { goingOn, requireSpeaker } from './calling';
import { awaitingGoAhead, roundsWithOneMore } from './turn-order';
import { cutOpenTurns } from './turns';

export function pause(state: SessionState): Draft[] {
  if (state.pause) throw new Refusal('wrong-phase', 'The floor is already paused.');
  return [{ type: 'floor.paused', data: { pause: { reason: 'moderator' } } }];
}

export function resume(state: SessionState): Draft[] {
  if (!state.pause) throw new Refusal('wrong-phase', 'The floor is not paused.');
  return [{ type: 'floor.resumed', data: {} }];
}

export function setPace(_state: SessionState, { pace }: CommandOf<'pace.set'>): Draft[] {
  return [{ type: 'pace.set', data: { pace } }];
}

/** It names the seat, so that a key pressed twice does not wave two through. */
export function advance(state: SessionState, { seatId }: CommandOf<'floor.advance'>): Draft[] {
  if (awaitingGoAhead(state)?.seatId !== seatId) {
    throw new Refusal('out-of-turn', `${seatName(state, seatId)} is not waiting for a go-ahead.`);
  }
  return [{ type: 'floor.advanced', data: { seatId } }];
}

export function skipSeat(state: SessionState, { seatId }: CommandOf<'seat.skip'>): Draft[] {
  requireSpeaker(state, seatId);
  const turns = openTurns(state).filter((one) => one.seatId === seatId && isSpeaking(one));
  if (turns.length > 0) {
    return turns.map(({ id }) => ({ type: 'turn.ended', data: { turnId: id, status: 'skipped' } }));
  }
  if (state.skipping.includes(seatId)) {
    throw new Refusal('wrong-phase', 'That seat’s next turn is already being skipped.');
  }
  return [{ type: 'seat.skipped', data: { seatId } }];
}

export function closeFloor(state: SessionState, { closed }: CommandOf<'floor.close'>): Draft[] {
  if (state.floorClosed === closed) {
    throw new Refusal('wrong-phase', `The floor is already ${closed ? 'closed' : 'open'}.`);
  }
  return [{ type: 'floor.closed', data: { closed } }];
}

export function interject(_state: SessionState, { speech }: CommandOf<'floor.interject'>): Draft[] {
  return [{ type: 'floor.interjected', data: {}, parts: { speech } }];
}

/** After the discussion has ended, this reopens it, and the conclusion is written anew. */
export function addRound(state: SessionState): Draft[] {
  const maxRounds = roundsWithOneMore(state);
  if (maxRounds > LIMITS.rounds) {
    throw new Refusal('limit-reached', `A session has at most ${LIMITS.rounds} rounds.`);
  }
  const added: Draft = { type: 'round.added', data: { maxRounds } };
  return state.termination ? [...cutOpenTurns(state), added] : [added, ...goingOn(state)];
}
