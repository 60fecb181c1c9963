import { DAY_MS, dayOf } from '../input/dates';
import { depthsOf } from '../input/graph';
import { sameText } from '../input/text';
import { termsOf } from '../offline/terms';
import { NO_ROLE, type Step } from '../record/plan';
import { participants, seatHeldBy } from '../session/queries';
import type { SessionState } from '../session/state';

/** A step as the text of one of the decision's actions. */
export const asAction = ({ title, role }: Step): string =>
  role && role !== NO_ROLE ? `${title} (${role})` : title;

/** The one person whose seat or name says this role, as "Engineering lead" says "Engineer". */
export function personForRole(state: SessionState, role: string): string | undefined {
  const wanted = [...termsOf(role).keys()];
  const says = (name = '') =>
    sameText(name, role) || (wanted.length > 0 && wanted.every((term) => termsOf(name).has(term)));
  const fitting = participants(state).filter(
    ({ id, name }) => says(name) || says(seatHeldBy(state, id)?.name),
  );
  return fitting.length === 1 ? fitting[0]?.id : undefined;
}

const depthsIn = (steps: readonly Step[]) =>
  depthsOf(steps.map(({ dependsOn }) => dependsOn)).map((depth = 0) => depth + 1);

/** How many steps must follow one another. */
export const longestChain = (steps: readonly Step[]): number => Math.max(0, ...depthsIn(steps));

/** A day for each step. The longest chain shares the time evenly, so none is due before one that it waits on. */
export function dueDates(steps: readonly Step[], start: string, finish: string): string[] {
  const from = Date.parse(start);
  const days = (Date.parse(finish) - from) / DAY_MS;
  const chain = longestChain(steps);
  return depthsIn(steps).map((depth) =>
    dayOf(new Date(from + Math.ceil((days * depth) / chain) * DAY_MS).toISOString()),
  );
}
