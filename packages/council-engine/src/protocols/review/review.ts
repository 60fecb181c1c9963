import type { Floor, Script } from '../../floor/floor';
import { EXPLAINING, ruleCards } from '../../record/rule-cards';
import { seatOf } from '../../session/queries';
import type { SessionState } from '../../session/state';
import type { TerminationReason } from '../../session/terms';
import { inStages } from '../in-stages';
import type { Protocol } from '../protocol';
import { directionInWords } from './direction';
import { explainForm, summaryForm } from './forms';
import { reviewSetUp } from './set-up';

/**
 * By now every rule seat has read the brief and checked its rules, as it does under any protocol. Those
 * with a rule that fired explain it, and again if a person corrects one of their facts meanwhile.
 */
function* stages(floor: Floor): Script<TerminationReason> {
  for (let due = toExplain(floor.state); due.length > 0; due = toExplain(floor.state)) {
    yield* floor.askRuleSeats(explainForm, { only: due });
  }
  return 'RulesChecked';
}

function toExplain(state: SessionState): string[] {
  const askedSinceCheck = (seatId: string) =>
    state.stages.some(
      ({ name, only, seq }) =>
        name === EXPLAINING &&
        only?.includes(seatId) &&
        seq > (state.rules?.checks[seatId]?.seq ?? 0),
    );
  return ruleCards(state)
    .filter(({ seatId, stance }) => stance && seatOf(state, seatId).holder.kind === 'model')
    .map(({ seatId }) => seatId)
    .filter((seatId) => !askedSinceCheck(seatId));
}

/** Code gives the direction. The chair, as chief of staff, words only the why. */
export const review: Protocol = {
  ...reviewSetUp,
  ...inStages(stages, [explainForm]),
  conclusion: summaryForm,
  compute: directionInWords,
};
