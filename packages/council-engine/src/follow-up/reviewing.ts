import { ifPast } from '../input/dates';
import type { Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { arrival } from '../seating/door';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import type { SessionState } from '../session/state';
import type { Happened } from '../session/terms';
import { conditionsOf, objectionsOf, type Foresight } from './foresight';
import { requireDecision, requireMember } from './requirements';

export function reviewOutcome(
  state: SessionState,
  command: CommandOf<'outcome.review'>,
  { actor, now }: Occasion,
): Draft[] {
  requireDecision(state);
  requireMember(actor, 'review an outcome');
  const { outcome, asExpected, againOn, note } = command;
  const objections = matched('objections', objectionsOf(state), command.objections);
  const conditions = matched('conditions', conditionsOf(state), command.conditions);

  const problems = [
    ...objections.problems,
    ...conditions.problems,
    ...ifPast('againOn', againOn, now),
  ];
  if (problems.length > 0) throw Refusal.badInput(...problems);

  return [
    ...arrival(state, actor),
    {
      type: 'outcome.reviewed',
      data: {
        outcome,
        asExpected,
        objections: objections.found,
        conditions: conditions.found,
        againOn,
      },
      parts: { note: note || undefined },
    },
  ];
}

/** A finding for each seat that foresaw something, and for no other. */
function matched(field: string, foreseen: Foresight[], given: Record<string, Happened>) {
  const seats = foreseen.map(({ seatId }) => seatId);
  return {
    found: Object.fromEntries(seats.map((seatId) => [seatId, given[seatId] ?? 'unclear'])),
    problems: Object.keys(given)
      .filter((seatId) => !seats.includes(seatId))
      .map((seatId): Problem => {
        return { field: `${field}.${seatId}`, message: 'is not a seat that has one on record' };
      }),
  };
}
