import type { Floor, Script } from '../floor/floor';
import { READING } from '../record/rule-cards';
import { awaitingCheck, lastStage, ruleSeats, turnsIn } from '../session/queries';
import type { SessionState } from '../session/state';
import { readingForm } from './reading-form';

/** The rule seats whose model has yet to finish reading the brief. */
export function stillReading(state: SessionState): string[] {
  const stage = lastStage(state, READING);
  if (!state.rules?.readsBrief || state.termination || stage?.closedAt !== undefined) return [];
  const done = turnsIn(state, stage).filter(({ status }) => status !== 'open');
  return ruleSeats(state)
    .filter(
      ({ id, holder, own }) =>
        holder.kind === 'model' && own.fields.length > 0 && (stage?.only?.includes(id) ?? true),
    )
    .map(({ id }) => id)
    .filter((id) => !done.some(({ seatId }) => seatId === id));
}

/** Under any protocol, the rule seats have their say before anyone else. */
export function* consultRules(floor: Floor): Script {
  const readers = stillReading(floor.state);
  if (readers.length > 0)
    yield* floor.askRuleSeats(readingForm, { only: readers, title: 'Find the facts' });
  // The conductor makes the checks, since they also rerun outside any script.
  yield { isMet: (state) => awaitingCheck(state).length === 0, pursue: () => [] };
}
