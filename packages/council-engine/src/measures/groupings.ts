import { z } from 'zod';
import { PROVIDER_NAMES, splitModelName } from '../models/model';
import type { SessionState } from '../session/state';
import { callsByModel } from './calls';
import { LABEL_SEPARATOR, markOf, type Names } from './charts';

/** What the charts of model calls can be drawn by. */
export const Grouping = z.enum(['provider', 'model', 'council']);
export type Grouping = z.infer<typeof Grouping>;

const WORDED: Record<Grouping, Names> = {
  provider: PROVIDER_NAMES,
  model: {},
  council: { '': 'Councils with no name' },
};

export const describeGroup = (grouping: Grouping, name: string): string =>
  Object.entries(WORDED[grouping]).find(([id]) => id === name)?.[1] ?? name;

const SUBJECTS = { called: 'With model calls', failed: 'With a failed call' };

/** A mark for each provider, model and council that had a call, and one more if any of those failed. */
export function callMarksOf(state: SessionState): { mark: string; label: string }[] {
  const marks = callsByModel(state).flatMap(({ model, failures }) => {
    const { provider } = splitModelName(model);
    const names = { provider, model, council: state.councilName ?? '' };
    const facts = failures > 0 ? (['called', 'failed'] as const) : (['called'] as const);
    return facts.flatMap((fact) =>
      Grouping.options.map((grouping) => ({
        mark: markOf(fact, grouping, names[grouping]),
        label: SUBJECTS[fact] + LABEL_SEPARATOR + describeGroup(grouping, names[grouping]),
      })),
    );
  });
  return [...new Map(marks.map((one) => [one.mark, one])).values()];
}
