import { fileOfSet, RuleSet, shippedSet } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { changesBetween } from '../src/rules/changes';
import { HIRING, refusal, ruleIn, rulesOf, setUp, sharedServer } from './harness';

const server = await sharedServer();
const first = await setUp(server);
const { api } = first.admin;
const SHIPPED = shippedSet('back-office');
const { question, brief, facts } = SHIPPED.scenarios[0];
const REVIEW = { protocol: 'review', question, brief, facts, options: [], settings: {} };

const raiseCost = (set) => (ruleIn(set, 'finance-cost').threshold = '20 %');
const RAISED = 'Finance: Moved the threshold of “Supplier cost increase is more than 7%” to 20%.';
const stancesIn = ({ cards }) => cards.map(({ stance }) => stance);

async function review(team, council = REVIEW) {
  const tab = await team.admin.enter((await team.convene(council)).sessionId);
  await tab.command('session.start');
  return tab.until(({ state }) => state.conclusion);
}

test('a preview shows how the stances move, and saves nothing', async () => {
  const { workspaceId, read, entries } = await rulesOf(first);
  const { set, trials } = await read();
  expect(stancesIn(trials[0])).toEqual(['no', 'yes', 'conditional', 'blocker']);

  raiseCost(set);
  const preview = await api.rules.preview.mutate({ workspaceId, set });
  expect(preview).toMatchObject({ basedOn: 1, changes: [RAISED] });
  expect(stancesIn(preview.trials[0])).toEqual([null, 'yes', 'conditional', 'blocker']);
  expect([trials[1].direction, preview.trials[1].direction]).toEqual(['trade-off', 'proceed']);
  expect((await read()).set).toEqual(SHIPPED);
  expect(await entries()).toEqual([]);
});

test('a save is the next version, a restore is another, and both are in the ledger', async () => {
  const { workspaceId, read, edit, entries } = await rulesOf(first);
  expect(await edit(raiseCost)).toEqual({ version: 2, changes: [RAISED] });
  expect(await edit(() => {})).toEqual({ version: 2, changes: [] });
  const key = { workspaceId, setId: 'back-office' };
  await api.rules.restore.mutate({ ...key, version: 1, basedOn: 2 });

  const undone = 'Finance: Moved the threshold of “Supplier cost increase is more than 20%” to 7%.';
  const { set, history } = await read();
  expect(set).toEqual({ ...SHIPPED, version: 3 });
  expect(history).toMatchObject([
    { version: 3, changes: ['Restored version 1.', undone], saved: { by: 'Founder' } },
    { version: 2, changes: [RAISED] },
    { version: 1, changes: [] },
  ]);
  const second = await api.rules.version.query({ ...key, version: 2 });
  expect(ruleIn(second, 'finance-cost').threshold).toBe(20);
  expect(await entries()).toEqual([
    `Founder saved version 2 of the rule set Back office.\n${RAISED}`,
    `Founder saved version 3 of the rule set Back office.\nRestored version 1.\n${undone}`,
  ]);
});

test('of two editors who save at once, one is told, and nothing of theirs is saved', async () => {
  const { read, save } = await rulesOf(first);
  const personas = ['Terse.', 'Warm.'];
  const saves = personas.map((persona) => save({ ...SHIPPED, persona }, 1));
  const won = (await Promise.allSettled(saves)).findIndex(({ status }) => status === 'fulfilled');
  expect(await refusal(saves[1 - won])).toBe(
    'rules-changed: Version 2 of this rule set was saved after you opened it.',
  );
  expect((await read()).set).toMatchObject({ version: 2, persona: personas[won] });
});

describe('a fault is named, and nothing is saved', async () => {
  const { read, edit, entries } = await rulesOf(first);
  const rule = (id, change) => (set) => Object.assign(ruleIn(set, id), change);
  const hints = Array.from({ length: 30 }, (_, at) => ({
    type: 'number',
    hint: '語'.repeat(4000),
    at,
  }));
  const wordy = (name) => ({
    id: name,
    name,
    fields: hints.map(({ at, ...field }) => ({ ...field, id: name + at, label: name + at })),
    rules: [],
  });

  test.each([
    [
      'seats[0].rules[0].threshold: must be one percentage',
      rule('finance-cost', { threshold: 'a lot' }),
    ],
    [
      'seats[0].rules[0].operator: cannot be changed in a shipped rule',
      rule('finance-cost', { operator: '<' }),
    ],
    [
      'seats[3].rules[0].stance: cannot be changed in a shipped blocker',
      rule('operations-capacity', { stance: 'no' }),
    ],
    [
      'seats[3].rules[3].threshold: cannot be changed in a shipped blocker',
      rule('operations-licence', { threshold: 'yes' }),
    ],
    ['a shipped rule cannot be deleted', (set) => set.seats[0].rules.pop()],
    ['seats: must keep Operations', (set) => [set.seats.pop(), set.scenarios.splice(0)]],
    ['as it shipped', (set) => (set.seats[0].derived[0].expression = '0 - 1')],
    [
      'seats: must have one that is switched on',
      (set) => set.seats.forEach((seat) => (seat.enabled = false)),
    ],
    ['name: is taken by another rule set', (set) => (set.name = 'LAUNCH readiness')],
    ['the set is over the limit of 1 MB', (set) => set.seats.push(...['a', 'b', 'c'].map(wordy))],
  ])('%s', async (words, change) => {
    expect(await refusal(edit(change))).toContain(words);
    expect((await read()).set).toEqual(SHIPPED);
    expect(await entries()).toEqual([]);
  });
});

test('a team’s own set is imported, exported, kept from other teams, and deleted', async () => {
  const [ours, theirs] = [await rulesOf(first), await rulesOf(first)];
  const { workspaceId } = ours;
  await ours.save({ ...HIRING, version: 40 });
  const { set } = await ours.read('hiring');
  expect([set.version, ruleIn(set, 'band').threshold]).toEqual([1, 90_000]);
  expect(await refusal(ours.save(HIRING))).toMatch(/^rules-changed/);

  const inTheirs = { workspaceId: theirs.workspaceId, setId: 'hiring' };
  expect(await refusal(theirs.read('hiring'))).toMatch(/^not-found/);
  expect(await refusal(api.rules.version.query({ ...inTheirs, version: 1 }))).toMatch(/^not-found/);
  await theirs.save(JSON.parse(fileOfSet(set)));
  expect((await theirs.read('hiring')).set).toEqual(set);

  const remove = (setId) => api.rules.remove.mutate({ workspaceId, setId, basedOn: 1 });
  const council = { name: 'Offers', protocol: 'review', rules: 'HIRING' };
  const { id } = await api.councils.create.mutate({ workspaceId, council });
  expect(await refusal(remove('hiring'))).toContain('The council Offers uses this rule set.');
  expect(await refusal(remove('back-office'))).toContain('A shipped rule set cannot be deleted.');
  await api.councils.remove.mutate({ workspaceId, id });
  await remove('hiring');
  expect(await refusal(ours.save(set, 1))).toContain('was deleted after you opened it');
  expect((await theirs.read('hiring')).set).toEqual(set);

  await ours.save(HIRING);
  const added = 'of the rule set Hiring.\nAdded the set, with 1 seat and 1 rule.';
  expect(await ours.entries()).toEqual([
    `Founder saved version 1 ${added}`,
    'Founder deleted the rule set Hiring, at version 1.',
    `Founder saved version 2 ${added}`,
  ]);
});

test('a session keeps its version, on a rerun too, and each round of checks is one entry', async () => {
  const { team, edit, entries } = await rulesOf(first);
  const earlier = await review(team);
  await edit(raiseCost);
  await earlier.command('facts.state', { facts: { licence_provisioned_for_new_date: 'yes' } });
  const later = await review(team);
  expect([earlier, later].map(({ state }) => state.rules.set.version)).toEqual([1, 2]);

  const between = 'Delivery: Yes (delivery-revenue).\nPMO: Conditional (pmo-cost, pmo-variation).';
  const blocker = 'Operations: Blocker (operations-licence).';
  expect(await entries()).toEqual([
    `Back office, version 1, checked a proposal. The direction: Blocked.\nFinance: No (finance-cost).\n${between}\n${blocker}`,
    `Founder saved version 2 of the rule set Back office.\n${RAISED}`,
    `Back office, version 1, checked a proposal after Founder stated a fact. The direction: Trade-off.\nFinance: No (finance-cost).\n${between}\nOperations: No rule fired.`,
    `Back office, version 2, checked a proposal. The direction: Blocked.\nFinance: No rule fired.\n${between}\n${blocker}`,
  ]);
  expect((await team.ledger()).damage).toBeUndefined();
});

test('rule seats in a panel are entered with no direction', async () => {
  const { team, entries } = await rulesOf(first);
  const rules = { set: 'back-office', seats: ['finance'] };
  const { moderator } = await team.sitting({ rules, facts: { supplier_cost_increase_pct: 9 } });
  await moderator.until(({ state }) => state.rules.checks.r1);
  expect(await entries()).toEqual([
    'Back office, version 1, checked a proposal.\nFinance: No (finance-cost).',
  ]);
});

test('a set is not renamed from under a council that asks for it by name', async () => {
  const { workspaceId, edit } = await rulesOf(first);
  const rename = (name) => edit((set) => (set.name = name));
  const create = (name, rules) =>
    api.councils.create.mutate({ workspaceId, council: { name, protocol: 'review', rules } });
  await create('By id', 'back-office');
  await rename('Head office');
  await create('By name', 'head office');
  expect(await refusal(rename('Main office'))).toContain('The council By name asks for this');
});

describe('changes in words', () => {
  const after = (change) => {
    const set = structuredClone(SHIPPED);
    change(set);
    return changesBetween(SHIPPED, set);
  };
  const cost = '“Supplier cost increase is more than 7%”';

  test.each([
    ['PMO: Switched off.', (set) => (set.seats[2].enabled = false)],
    [
      `Finance: Changed the stance of ${cost} from No to Blocker.`,
      (set) => (set.seats[0].rules[0].stance = 'blocker'),
    ],
    [
      `Finance: Changed ${cost} to “Supplier cost increase is at most 7%”.`,
      (set) => (set.seats[0].rules[0].operator = '<='),
    ],
    [`Finance: Deleted the rule ${cost} (No).`, (set) => set.seats[0].rules.shift()],
    ['Finance: Reordered the rules.', (set) => set.seats[0].rules.reverse()],
    ['Deleted the seat Operations, with 8 rules.', (set) => set.seats.pop()],
  ])('%s', (words, change) => expect(after(change)).toEqual([words]));

  // A difference that had no words would be taken for no change, and so never be saved.
  test('every value of a set but its id, format and version has some @thorough', () => {
    const pathsIn = (value, path) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
        : [path];
    const unworded = pathsIn(RuleSet.parse(SHIPPED), []).filter(
      (path) =>
        after((set) => {
          const holder = path.slice(0, -1).reduce((inner, key) => inner[key], set);
          const value = holder[path.at(-1)];
          holder[path.at(-1)] = typeof value === 'boolean' ? !value : value + 1;
        }).length === 0,
    );
    expect(unworded).toEqual([['format'], ['id'], ['version']]);
  });
});
