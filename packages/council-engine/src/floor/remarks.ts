import { z } from 'zod';
import { parseOrRefuse, Refusal } from '../input/refusal';
import { positionOf } from '../record/positions';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import { isHeldBy, openStage, presentSeat, seatHeldBy } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import { oneOfOptions } from './fields';

/** Why this seat cannot speak out of turn now, if it cannot. */
export function whyNoRemarks(state: SessionState, seat: Seat): string | undefined {
  if (seat.muted) return 'The moderator has muted your seat. You keep your vote.';
  if (openStage(state)?.sealed)
    return 'Answers are sealed for now, so remarks wait for the reveal.';
  return state.floorClosed
    ? 'The moderator has closed the floor, so wait for your turn.'
    : undefined;
}

/** The actor's seat, if it may speak out of turn. */
export function seatWithAVoice(state: SessionState, { actor }: Occasion): Seat {
  const seat = seatHeldBy(state, actor.id);
  if (!seat) throw new Refusal('not-allowed', 'An observer does not speak. Ask for a seat first.');
  const why = whyNoRemarks(state, seat);
  if (why) throw new Refusal('not-allowed', why);
  return seat;
}

/** Restating the position that stands is no change. */
function changeOfPosition(state: SessionState, seatId: string, command: CommandOf<'remark.make'>) {
  const { position: optionId } = parseOrRefuse(
    z.object({ position: oneOfOptions(state) }),
    command,
  );
  const { confidence } = command;
  const standing = positionOf(state, seatId);
  const isSame =
    optionId === standing?.optionId && (!confidence || confidence === standing.confidence);
  return optionId && !isSame ? { optionId, confidence: confidence ?? undefined } : undefined;
}

/** Words, a change of position, or both. */
export function makeRemark(
  state: SessionState,
  command: CommandOf<'remark.make'>,
  occasion: Occasion,
): Draft[] {
  const { id: seatId } = seatWithAVoice(state, occasion);
  const { speech } = command;
  const position = command.position ? changeOfPosition(state, seatId, command) : undefined;
  if (!speech && !position) {
    throw Refusal.badInput({ field: 'speech', message: 'is required, unless you change position' });
  }
  return [{ type: 'remark.made', data: { seatId }, parts: { speech, position } }];
}

/** The seat backs nothing until it next declares a position. What it said stays. */
export function withdrawPosition(
  state: SessionState,
  _command: unknown,
  occasion: Occasion,
): Draft[] {
  const { id: seatId } = seatWithAVoice(state, occasion);
  const withdraws = positionOf(state, seatId)?.optionId;
  if (!withdraws) throw new Refusal('not-found', 'You have no position to withdraw.');
  return [{ type: 'remark.made', data: { seatId, withdraws }, parts: { speech: '' } }];
}

/** A person raises their own hand; they or the moderator lower it. Getting the floor lowers it too. */
export function setHand(
  state: SessionState,
  { seatId, raised }: CommandOf<'hand.set'>,
  { actor }: Occasion,
): Draft[] {
  const seat = presentSeat(state, seatId);
  const isOwn = seat.role === 'seat' && isHeldBy(seat, actor.id);
  if (!isOwn && (raised || actor.id !== state.moderatorId)) {
    throw new Refusal('not-allowed', 'That is not your hand.');
  }
  if (state.hands.includes(seatId) === raised) {
    throw new Refusal('wrong-phase', `That hand is already ${raised ? 'up' : 'down'}.`);
  }
  return [{ type: 'hand.set', data: { seatId, raised } }];
}
