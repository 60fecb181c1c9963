import { checkSeat } from '../rules/check';
import { readLines } from '../rules/evidence';
import { valuesOf } from '../rules/facts';
import { directionOf } from '../rules/findings';
import type { Draft } from '../session/events';
import { awaitingCheck, factsInForce, proposalOf, ruleSeats } from '../session/queries';
import type { Rules } from '../session/rules-state';
import type { SessionState } from '../session/state';
import { stillReading } from './consulting';

/** Keeps every rule seat's check, and the direction, in step with the facts. */
export function ruleChecksDue(state: SessionState): Draft[] {
  const { rules, phase } = state;
  if (!rules || phase === 'lobby' || phase === 'ended') return [];
  const awaiting = awaitingCheck(state);
  if (awaiting.length === 0) return directionDue(state, rules);

  const reading = stillReading(state);
  const proposal = proposalOf(state);
  return awaiting
    .filter(({ id }) => !reading.includes(id))
    .map(({ id: seatId, own }): Draft => {
      // It has no model, or its model gave no answer.
      if (rules.readsBrief && !rules.readings[seatId]) {
        const { facts, rejected } = readLines(own.fields, proposal);
        return {
          type: 'facts.stated',
          data: { source: 'line', seatId, rejected },
          parts: { facts },
        };
      }
      const { findings, derived } = checkSeat(own, valuesOf(factsInForce(state)), proposal);
      return { type: 'rules.checked', data: { seatId, findings }, parts: { derived } };
    });
}

function directionDue(state: SessionState, rules: Rules): Draft[] {
  const direction = directionOf(
    ruleSeats(state).flatMap(({ id }) => rules.checks[id]?.findings ?? []),
  );
  return rules.decides && direction !== rules.direction
    ? [{ type: 'direction.found', data: { direction } }]
    : [];
}
