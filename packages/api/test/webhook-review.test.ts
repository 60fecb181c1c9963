import { ruleCards } from '@council/engine';
import { expect, test, vi } from 'vitest';
import { setUp, sharedServer, webhookOf } from './harness';

const server = await sharedServer();
const first = await setUp(server);
const { api } = first.admin;
const question = 'Do we accept the offer?';

async function outcome(caller, { sessionId }) {
  const state = await vi.waitUntil(() => caller.state(sessionId).then((now) => now.ending && now), {
    timeout: 20_000,
  });
  const { direction, facts } = state.rules;
  const values = Object.fromEntries(facts.map(({ field, value }) => [field, value]));
  return { direction, values, stances: ruleCards(state).map(({ stance }) => stance) };
}

test('facts are read as people type them, nested too, and the checks follow the call in the ledger', async () => {
  const caller = await webhookOf(first, 'back-office-review');
  const facts = {
    'Supplier cost increase': '15%',
    margin_erosion_pts: 0,
    revenue_value: '£420k',
    reported_rag_before: 'Amber',
    tolerance_variances_pct: { cost: '+15%', time: '' },
    supplier_sla_in_place: false,
  };
  const reply = await caller.post({ question, facts });
  expect(await outcome(caller, reply)).toEqual({
    direction: 'blocked',
    stances: ['no', null, 'conditional', 'blocker'],
    values: {
      supplier_cost_increase_pct: 15,
      margin_erosion_pts: 0,
      revenue_value: 420_000,
      reported_rag_before: 'amber',
      'tolerance_variances_pct.cost': 15,
      supplier_sla_in_place: false,
    },
  });

  const reordered = { ...facts, tolerance_variances_pct: { time: '', cost: '+15%' } };
  expect(await caller.post({ question, facts: reordered })).toMatchObject({ repeated: true });
  const { lines } = await caller.team.ledger();
  expect(lines.slice(2).map(({ entry }) => [entry.type, entry.data.sessionId])).toEqual(
    ['webhook.accepted', 'rules.checked', 'webhook.repeated'].map((type) => [
      type,
      reply.sessionId,
    ]),
  );
});

test('an unknown field and an ambiguous value are each named, and no session opens', async () => {
  const caller = await webhookOf(first, 'back-office-review');
  const facts = {
    cost_rise: 15,
    tolerance_variances_pct: { costs: 3 },
    savings_delivery_ratio: 95,
  };
  expect(await caller.post({ question, facts })).toMatchObject({
    status: 400,
    problems: [
      { field: 'facts.cost_rise', message: expect.stringContaining('supplier_cost_increase_pct') },
      { field: 'facts.tolerance_variances_pct.costs' },
      { field: 'facts.savings_delivery_ratio', message: '95 is ambiguous: write 95% or 0.95' },
    ],
  });
  expect(await caller.sessions()).toEqual([]);
  expect(await caller.entries()).toEqual([expect.stringContaining('was rejected')]);
});

test('with no model, plain text gives its labelled lines, and its prose only trips wires', async () => {
  const caller = await webhookOf(first, 'back-office-review');
  const mail = `Subject: ${question}\r\n\r\nSupplier cost increase: 4%\r\nWe have no licence yet.\r\n`;
  expect(await outcome(caller, await caller.post(mail))).toEqual({
    direction: 'confirm-first',
    stances: [null, null, null, null],
    values: { supplier_cost_increase_pct: 4 },
  });

  // A session can be redacted, and the ledger cannot.
  const ledger = JSON.stringify((await caller.team.ledger()).lines);
  expect(ledger).toContain('confirm-first');
  expect(ledger).not.toMatch(/the offer|licence yet|cost.increase/);
});

test.each(['text', 'json'])('the sample, as %s, gives four stances with no model', async (form) => {
  const caller = await webhookOf(first);
  const { workspaceId } = caller;
  const { sample } = await api.webhook.settings.query({ workspaceId });
  const sent = { workspaceId, councilId: sample.councilId, body: sample[form] };
  expect(await outcome(caller, await api.webhook.sendSample.mutate(sent))).toMatchObject({
    direction: 'blocked',
    stances: ['no', 'yes', 'conditional', 'blocker'],
  });
});
