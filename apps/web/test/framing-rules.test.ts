import { parseCouncilFile, presetCouncils, readFacts, SHIPPED_RULE_SETS } from '@council/engine';
import { expect, test } from 'vitest';
import { firstPreset } from '@/councils/use-councils';
import { blankValues, statedFacts, toCouncilFile, withProtocol } from '@/framing/form-values';
import { followLink } from '@/framing/scenarios/filling';

const supply = { defaultModels: ['openai/a'] };
const presets = presetCouncils(supply);
const councils = { saved: [], presets, first: presets[0], supply };
const blank = () => blankValues(councils.first, 'me');
const follow = (query) => followLink(blank(), councils, new URLSearchParams(query));

test('every scenario that ships reaches the server with the facts that it was written with', () => {
  for (const set of SHIPPED_RULE_SETS) {
    for (const { id, question, facts } of set.scenarios) {
      const { values } = follow({ rules: set.id, scenario: id });
      const file = parseCouncilFile({
        ...toCouncilFile(values),
        facts: statedFacts(values, supply),
      });
      expect(file).toMatchObject({ question, protocol: { id: 'review' }, rules: { set: set.id } });
      expect(new Set(readFacts(set, file.facts).facts)).toEqual(
        new Set(readFacts(set, facts).facts),
      );
    }
  }
});

test('a link to a rule set that is not there says so, and changes nothing', () => {
  expect(follow('rules=gone&scenario=early-delivery')).toEqual({
    values: blank(),
    fault: expect.stringContaining('rule set'),
  });
});

test('facts that no sitting seat asks for do not stop the brief from being read', () => {
  const { values } = follow('rules=back-office');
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
  expect(rulesAfter(follow('rules=launch-readiness').values, 'debate')).toBeUndefined();
});

test.each(['review', 'plan'])('options typed for a Panel are kept, and not sent to a %s', (id) => {
  const under = (values, protocol) =>
    withProtocol(values, councils.first, firstPreset(councils, protocol));
  const panel = blank();
  panel.framing.options = ['Accept', 'Wait'];
  expect(toCouncilFile(under(panel, id)).options).toEqual([]);
  expect(toCouncilFile(under(under(panel, id), 'panel')).options).toEqual(['Accept', 'Wait']);
});
