import { expect, test } from 'vitest';
import { describeUnknown } from '../../src/rules/cards';

test.each([
  ['boolean', 'A licence is in place', 'Whether a licence is in place'],
  ['boolean', 'SLA terms are signed', 'Whether SLA terms are signed'],
  ['boolean', 'GitHub is in scope', 'Whether GitHub is in scope'],
  ['boolean', 'Is there a licence?', 'Is there a licence?'],
  ['percent', 'Capacity used', 'Capacity used'],
])('an unknown %s, “%s”, does not read as a statement', (type, label, named) => {
  expect(describeUnknown({ id: 'fact', type, label })).toBe(named);
});
