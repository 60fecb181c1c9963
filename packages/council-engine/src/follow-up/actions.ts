import { ifPast } from '../input/dates';
import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import { arrival, hasJoined, joined } from '../seating/door';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { attendee, type Occasion } from '../session/occasion';
import type { Action, Person, SessionState } from '../session/state';
import { requireDecision, requireMember } from './requirements';

export const mayUpdateAction = ({ id, guest }: Person, { ownerId }: Action): boolean =>
  !guest || id === ownerId;

export function addAction(
  state: SessionState,
  { text, personId: ownerId, due }: CommandOf<'action.add'>,
  occasion: Occasion,
): Draft[] {
  requireDecision(state);
  requireMember(occasion.actor, 'add an action');
  if (state.actions.length >= LIMITS.actions) {
    throw new Refusal('not-allowed', `The limit is ${LIMITS.actions} actions.`);
  }
  return [
    ...assigning(state, { ownerId, due }, occasion),
    { type: 'action.assigned', data: { ownerId, due }, parts: { text } },
  ];
}

export function updateAction(
  state: SessionState,
  command: CommandOf<'action.update'>,
  occasion: Occasion,
): Draft[] {
  const action = state.actions[command.action];
  if (!action) throw new Refusal('not-found', 'This decision has no such action.');
  const { status = action.status, personId: ownerId = action.ownerId, due = action.due } = command;
  const changes = {
    ...(ownerId !== action.ownerId && { ownerId }),
    ...(due !== action.due && { due }),
  };
  if (changes.ownerId || changes.due) requireMember(occasion.actor, 'reassign an action');
  if (!mayUpdateAction(occasion.actor, action)) {
    throw new Refusal('not-allowed', 'A guest can update only their own actions.');
  }
  return [
    ...assigning(state, changes, occasion),
    { type: 'action.updated', data: { action: command.action, status, ownerId, due } },
  ];
}

/** Checks a new owner and date, and puts in the log the names that it lacks. */
function assigning(
  state: SessionState,
  { ownerId, due }: Partial<Action>,
  occasion: Occasion,
): Draft[] {
  const { actor, now } = occasion;
  const isNew = ownerId !== undefined && ownerId !== actor.id && !hasJoined(state, ownerId);
  const newcomer = isNew ? attendee(occasion, ownerId) : undefined;

  const problems = ifPast('due', due, now);
  // Joining would let in a guest whom the moderator never admitted.
  if (newcomer && (newcomer.guest || !newcomer.mayAct)) {
    problems.push({
      field: 'personId',
      message: 'must have taken part, or be an admin or a member',
    });
  }
  if (problems.length > 0) throw Refusal.badInput(...problems);
  return [...arrival(state, actor), ...(newcomer ? [joined(newcomer)] : [])];
}
