import { shippedSet } from '@council/engine/view';
import { expect, test } from 'vitest';
import { changedFrom, Edit, withEdits } from '../src/rules/edits';

const SHIPPED = shippedSet('back-office');
const [cost] = SHIPPED.seats[0].rules;
const seatId = 'finance';
const financeIn = (set) => set.seats[0].rules;
const changeCost = (changes) => ({
  type: 'rule',
  seatId,
  ruleId: cost.id,
  changes: changedFrom(cost, { ...cost, ...changes }),
});

test('an edit that was stored, laid over a colleague’s version, keeps both changes', () => {
  const theirs = withEdits(SHIPPED, [changeCost({ description: 'Too dear.' })]);
  const mine = Edit.parse(JSON.parse(JSON.stringify(changeCost({ threshold: 0 }))));
  expect(financeIn(withEdits(theirs, [mine]))).toEqual([
    { ...cost, description: 'Too dear.', threshold: 0 },
    ...financeIn(SHIPPED).slice(1),
  ]);
});

test('edits neither double a rule that is saved nor bring back one that is gone', () => {
  const add = { type: 'add-rule', seatId, rule: { ...cost, id: 'ours' } };
  const saved = withEdits(SHIPPED, [add]);
  expect(withEdits(saved, [add])).toEqual(saved);

  const gone = withEdits(saved, [{ type: 'delete-rule', seatId, ruleId: 'ours' }]);
  expect(withEdits(gone, [{ ...changeCost({ threshold: 1 }), ruleId: 'ours' }])).toEqual(SHIPPED);
});
