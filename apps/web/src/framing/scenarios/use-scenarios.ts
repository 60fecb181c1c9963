import type { RuleSet, Scenario } from '@council/engine/view';
import { useState } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { FormValues } from '../form-values';
import { withScenario, type Followed } from './filling';

/** Fills the form from a scenario, and keeps what that replaced. */
export function useScenarios(
  { control, getValues, reset }: UseFormReturn<FormValues>,
  { before, scenario: linked, fault }: Followed & { before: FormValues },
) {
  const [last, setLast] = useState(linked && { scenario: linked, before, isLinked: true });
  const asked = useWatch({ control, name: 'framing.question' });
  const current = asked === last?.scenario.question ? last : undefined;

  function fill(set: RuleSet, scenario: Scenario): void {
    const values = structuredClone(getValues());
    // However many are tried in a row, it is one's own words that come back.
    setLast({ scenario, before: current?.before ?? values, isLinked: false });
    reset(withScenario(values, set, scenario));
  }

  function undo({ before: was, isLinked }: NonNullable<typeof last>): void {
    reset(
      isLinked
        ? was
        : { ...getValues(), framing: was.framing, facts: was.facts, supersedes: was.supersedes },
    );
    setLast(undefined);
  }

  const filled = current && {
    name: current.scenario.name,
    isLinked: current.isLinked,
    onUndo: () => undo(current),
  };
  return { fill, filled, linkFault: last ? undefined : fault };
}
export type Scenarios = ReturnType<typeof useScenarios>;
