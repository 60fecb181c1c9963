import { RuleSet } from '../rule-set';
import backOffice from './back-office.json' with { type: 'json' };
import launchReadiness from './launch-readiness.json' with { type: 'json' };

export const SHIPPED_RULE_SETS: readonly RuleSet[] = RuleSet.array().parse([
  backOffice,
  launchReadiness,
]);
