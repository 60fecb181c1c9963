import { parseCouncilFile, presetCouncils, readFacts, SHIPPED_RULE_SETS } from '@council/engine';
import { expect, test } from 'vitest';
import { firstPreset } from '@/councils/use-councils';
import { blankValues, statedFacts, toCouncilFile, withProtocol } from '@/framing/form-values';
import { withScenario } from '@/framing/scenarios/use-scenarios';
import { scenarioCouncil } from '@/rules/scenario-council';

const supply = { defaultModels: ['openai/a'] };
const presets = presetCouncils(supply);
const councils = { saved: [], presets, first: presets[0], supply };
const blank = () => blankValues(councils.first, 'me');
const review = () => withProtocol(blank(), councils.first, firstPreset(councils, 'review'));

test('every scenario that ships, run or filled in, has the facts that it was written with', () => {
  for (const set of SHIPPED_RULE_SETS) {
    for (const scenario of set.scenarios) {
      const { question, facts } = scenario;
      const values = withScenario(review(), set, scenario);
      values.council.rules.set = set.id;
      const filled = { ...toCouncilFile(values), facts: statedFacts(values, supply) };
      for (const given of [filled, scenarioCouncil(presets, set, scenario)]) {
        const file = parseCouncilFile(given);
        expect(file).toMatchObject({
          question,
          protocol: { id: 'review' },
          rules: { set: set.id },
        });
        expect(new Set(readFacts(set, file.facts).facts)).toEqual(
          new Set(readFacts(set, facts).facts),
        );
      }
    }
  }
});

test('facts that no sitting seat asks for do not stop the brief from being read', () => {
  const values = review();
  values.facts = { supplier_sla_in_place: 'no', revenue_value: ' ', rollback_tested: 'yes' };
  expect(statedFacts(values, supply)).toEqual({ supplier_sla_in_place: 'no' });
  values.council.rules.seats = ['delivery'];
  expect(statedFacts(values, supply)).toBeUndefined();
});

test('rule seats come along to another protocol, but not out of a Review', () => {
  const rulesAfter = (values, protocol) =>
    toCouncilFile(withProtocol(values, councils.first, firstPreset(councils, protocol))).rules;
  const panel = blank();
  panel.council.rules.set = 'launch-readiness';
  expect(rulesAfter(panel, 'debate')).toEqual({ set: 'launch-readiness' });
  const launch = review();
  launch.council.rules.set = 'launch-readiness';
  expect(rulesAfter(launch, 'debate')).toBeUndefined();
});

test('options typed for a Panel go to a Plan, and are kept but not sent for a Review', () => {
  const under = (values, protocol) =>
    withProtocol(values, councils.first, firstPreset(councils, protocol));
  const panel = blank();
  panel.framing.options = ['Accept', 'Wait'];
  expect(toCouncilFile(under(panel, 'plan')).options).toEqual(['Accept', 'Wait']);
  expect(toCouncilFile(under(panel, 'review')).options).toEqual([]);
  expect(toCouncilFile(under(under(panel, 'review'), 'panel')).options).toEqual(['Accept', 'Wait']);
});
