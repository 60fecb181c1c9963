import type { RuleSeat } from '../../rules/rule-set';
import type { StatedFact } from '../rules-state';
import type { Seat, SessionState } from '../state';
import { wholeBrief } from './framing';

/** A seat that a rule set holds. Its model, if it has one, only reads and explains for it. */
export interface SeatedRules extends Seat {
  own: RuleSeat;
}

export function ruleSeats({ seats, rules }: SessionState): SeatedRules[] {
  return seats.flatMap((seat) => {
    const own = seat.role === 'rules' && rules?.set.seats.find(({ id }) => id === seat.part);
    return own ? { ...seat, own } : [];
  });
}

/** Each field's latest, except that no reading of the brief overrules a person. */
export function factsInForce({ rules }: SessionState): StatedFact[] {
  const isPersons = ({ source }: StatedFact) => Number(source === 'person');
  const inOrder = (rules?.facts ?? []).toSorted((a, b) => isPersons(a) - isPersons(b));
  return [...new Map(inOrder.map((fact) => [fact.field, fact])).values()];
}

/** The rule seats that have no check yet, or none since one of their facts was stated. */
export function awaitingCheck(state: SessionState): SeatedRules[] {
  return ruleSeats(state).filter(({ id, own }) => {
    const check = state.rules?.checks[id];
    const isNewer = ({ field, seq }: StatedFact) =>
      seq > (check?.seq ?? 0) && own.fields.some((one) => one.id === field);
    return !check || factsInForce(state).some(isNewer);
  });
}

export const blockingSeats = (state: SessionState): SeatedRules[] =>
  ruleSeats(state).filter(({ id }) => state.rules?.checks[id]?.findings.stance === 'blocker');

/** All the text in which a fact can be stated. */
export const proposalOf = (
  state: Pick<SessionState, 'question' | 'brief' | 'attachments'>,
): string => [state.question, wholeBrief(state)].filter(Boolean).join('\n\n');
