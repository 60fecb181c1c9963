import { cutOpenTurns } from '../floor/turns';
import { ifPast } from '../input/dates';
import type { Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { arrival } from '../seating/door';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import type { SessionState } from '../session/state';
import { isOverride, whyDecliningNeedsReason, whySigningNeedsReason } from './rules';

export function signDecision(
  state: SessionState,
  command: CommandOf<'decision.sign'>,
  { now }: Occasion,
): Draft[] {
  const { actions, expectedResult, confidencePercent, reviewDate, reason } = command;
  const ifStranger = (field: string, personId: string): Problem[] =>
    state.people.some(({ id }) => id === personId)
      ? []
      : [{ field, message: 'must be someone in this session' }];

  const problems = [
    ...ifUnexplained(reason, whySigningNeedsReason(state)),
    ...ifPast('reviewDate', reviewDate, now),
    ...actions.flatMap(({ ownerId, due }, index) => [
      ...ifStranger(`actions[${index}].ownerId`, ownerId),
      ...ifPast(`actions[${index}].due`, due, now),
    ]),
  ];
  if (problems.length > 0) throw Refusal.badInput(...problems);

  return [
    ...actions.map(({ text, ...data }): Draft => ({
      type: 'action.assigned',
      data,
      parts: { text },
    })),
    {
      type: 'decision.signed',
      data: { override: isOverride(state), confidencePercent, reviewDate },
      parts: { expectedResult, reason: reason || undefined },
    },
  ];
}

/** Ends the session with nothing decided, which after a carried vote takes a reason from anyone. */
export function endUndecided(
  state: SessionState,
  ending: 'no-decision' | 'closed-early',
  reason: string,
): Draft[] {
  const problems = ifUnexplained(reason, whyDecliningNeedsReason(state));
  if (problems.length > 0) throw Refusal.badInput(...problems);
  return [
    ...cutOpenTurns(state),
    { type: 'session.ended', data: { ending }, parts: { reason: reason || undefined } },
  ];
}

/** A conclusion that no person was there to sign goes on to its motion, in a member's hands. */
export function takeUp(state: SessionState, _command: unknown, { actor }: Occasion): Draft[] {
  if (state.ending?.kind !== 'not-signed') {
    throw new Refusal('wrong-phase', 'Only a conclusion that is not signed can be taken up.');
  }
  if (actor.guest) throw new Refusal('not-allowed', 'Only an admin or a member can sign it.');
  return [...arrival(state, actor), { type: 'session.taken-up', data: { personId: actor.id } }];
}

function ifUnexplained(reason: string, why: string | undefined): Problem[] {
  return why && !reason ? [{ field: 'reason', message: `is required, because ${why}` }] : [];
}
