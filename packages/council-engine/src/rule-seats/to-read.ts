import type { Fact } from '../rules/facts';
import type { FactField } from '../rules/rule-set';
import { wholeBrief } from '../session/queries';
import type { SessionState } from '../session/state';

type Brief = Parameters<typeof wholeBrief>[0];

/** The fields that were not given as values. Values with no brief beside them leave nothing to read. */
export function fieldsToRead(
  { fields }: { fields: readonly FactField[] },
  given: readonly Fact[],
  brief: Brief,
): FactField[] {
  const stated = new Set(given.flatMap(({ field, value }) => (value === null ? [] : field)));
  return stated.size > 0 && !wholeBrief(brief) ? [] : fields.filter(({ id }) => !stated.has(id));
}

/** The same in a session. What a person states in the room they can take back, so it is still read. */
export function leftToRead(state: SessionState, seat: { fields: readonly FactField[] }) {
  const given = state.rules?.facts.filter(({ source }) => source === 'given') ?? [];
  return fieldsToRead(seat, given, state);
}
