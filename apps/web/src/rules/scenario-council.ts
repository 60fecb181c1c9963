import type { RuleSet, Scenario } from '@council/engine/view';
import { reviewUnder, type Source } from '@/councils/use-councils';

/** A Review of a scenario's question, brief and facts under its rule set. */
export function scenarioCouncil(presets: readonly Source[], set: RuleSet, scenario: Scenario) {
  const { source, name } = reviewUnder(presets, set);
  const { question, brief, facts } = scenario;
  const rules = { ...source.council.rules, set: set.id };
  return { ...source.council, name, rules, question, brief, facts };
}
