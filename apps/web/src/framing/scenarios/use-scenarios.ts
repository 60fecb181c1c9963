import { typedFacts, type RuleSet, type Scenario } from '@council/engine/view';
import { useState } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { FormValues } from '../form-values';

/** Another proposal's attachments and options would be read as this one's, so they go. */
export function withScenario(values: FormValues, set: RuleSet, scenario: Scenario): FormValues {
  const { question, brief, facts } = scenario;
  return {
    ...values,
    framing: { ...values.framing, question, brief, attachments: [], options: ['', ''] },
    facts: typedFacts(set, facts),
    supersedes: null,
  };
}

/** Fills the form from a scenario, and keeps what that replaced. */
export function useScenarios({ control, getValues, reset }: UseFormReturn<FormValues>) {
  const [last, setLast] = useState<{ scenario: Scenario; before: FormValues }>();
  const asked = useWatch({ control, name: 'framing.question' });
  const current = asked === last?.scenario.question ? last : undefined;

  function fill(set: RuleSet, scenario: Scenario): void {
    const values = structuredClone(getValues());
    // However many are tried in a row, it is one's own words that come back.
    setLast({ scenario, before: current?.before ?? values });
    reset(withScenario(values, set, scenario));
  }

  function undo({ framing, facts, supersedes }: FormValues): void {
    reset({ ...getValues(), framing, facts, supersedes });
    setLast(undefined);
  }

  const filled = current && { name: current.scenario.name, onUndo: () => undo(current.before) };
  return { fill, filled };
}
