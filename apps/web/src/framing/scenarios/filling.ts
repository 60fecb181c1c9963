import { ruleSetsIn, typedFacts, type RuleSet, type Scenario } from '@council/engine/view';
import { findSource, reviewUnder, type Councils } from '@/councils/use-councils';
import { withSource, type FormValues } from '../form-values';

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

function inReview(values: FormValues, councils: Councils, set: RuleSet): FormValues {
  const from = findSource(councils, values.sourceId) ?? councils.first;
  const { source, name } = reviewUnder(councils, set);
  const { council, ...next } = withSource(values, from, source);
  return { ...next, council: { ...council, name, rules: { ...council.rules, set: set.id } } };
}

export interface Followed {
  values: FormValues;
  scenario?: Scenario;
  fault?: string;
}

/** `?rules=SET` chooses a Review under that set. With `&scenario=ID` it is ready to run at once. */
export function followLink(
  values: FormValues,
  councils: Councils,
  query: Pick<URLSearchParams, 'get'>,
): Followed {
  const [setId, scenarioId] = [query.get('rules'), query.get('scenario')];
  if (setId === null) return { values };
  const set = ruleSetsIn(councils.supply).find(({ id }) => id === setId);
  if (!set)
    return { values, fault: 'The link names a rule set that this workspace does not have.' };

  const review = inReview(values, councils, set);
  if (scenarioId === null) return { values: review };
  const scenario = set.scenarios.find(({ id }) => id === scenarioId);
  return scenario
    ? { values: { ...withScenario(review, set, scenario), unattended: true }, scenario }
    : { values: review, fault: `The link names a scenario that ${set.name} does not have.` };
}
