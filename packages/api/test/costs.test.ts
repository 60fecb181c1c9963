import { typedDollars } from '@council/engine';
import { expect, test } from 'vitest';
import { refusal, setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer({
  ...mock.envFor('compatible'),
  COUNCIL_COMPATIBLE_MODEL: 'own',
});
const team = await setUp(server);
const { workspaceId } = team;
const { costs, models } = team.admin.api;
const model = 'compatible/own';

const overview = () => costs.overview.query({ workspaceId });
const testCall = () => models.test.mutate({ workspaceId, provider: 'compatible' });
const setPrice = (input, output, name = model) =>
  costs.setPrice.mutate({ workspaceId, model: name, input, output });

test('an admin’s price counts from the next call on, in sessions and tests, up to the cap', async () => {
  await costs.setCap.mutate({ workspaceId, cap: '0' });
  await testCall();
  expect(await overview()).toMatchObject({
    cap: 0,
    models: [{ model, price: null, calls: 1, unpriced: 1, cost: 0 }],
  });

  await setPrice('$2', '10,00');
  expect(await refusal(testCall())).toMatch(/^limit-reached: .* monthly cap.* Settings > Costs/);
  expect(mock.requests).toHaveLength(1);

  await costs.setCap.mutate({ workspaceId, cap: null });
  await testCall();
  const { moderator } = await team.sitting({ seats: [{ name: 'Finance', model }] });
  await moderator.until(({ turn }) => turn?.holder.kind === 'person');
  const priced = mock.requests.slice(1).map(({ usage }) => usage.input * 2 + usage.output * 10);
  const spend = { calls: priced.length + 1, unpriced: 1, cost: priced.reduce((a, b) => a + b) };
  expect(priced.length).toBeGreaterThan(1);
  expect(await overview()).toMatchObject({ cap: null, spend, models: [spend] });

  await costs.setCap.mutate({ workspaceId, cap: '0' });
  await setPrice('0', '0');
  await testCall();
  expect((await overview()).spend).toEqual({ ...spend, calls: spend.calls + 1 });
});

test('a room at the cap makes no call, and goes on once the cap is raised', async () => {
  await setPrice('2', '10');
  await costs.setCap.mutate({ workspaceId, cap: '0' });
  const { moderator } = await team.sitting({ seats: [{ name: 'Finance', model }] });
  await moderator.until(({ state }) => state.turns.at(-1)?.held?.cap === 'month');
  expect(mock.requests).toEqual([]);

  await costs.setCap.mutate({ workspaceId, cap: '5' });
  await moderator.command('cap.set', { costCap: null });
  await moderator.until(({ turn }) => turn?.holder.kind === 'person');
  expect(mock.requests).not.toEqual([]);
});

test('an admin’s price takes the place of the list price until it is cleared', async () => {
  const name = 'anthropic/claude-haiku-4-5';
  const priceIn = async (workspace) => {
    const { models: rows } = await workspace.admin.api.costs.overview.query({
      workspaceId: workspace.workspaceId,
    });
    return rows.find((row) => row.model === name)?.price;
  };
  const other = await team.another();
  await other.admin.api.models.save.mutate({
    workspaceId: other.workspaceId,
    provider: 'anthropic',
    key: 'unused',
    defaultModel: name,
  });

  await setPrice('0.0375', '4', name);
  expect(await priceIn(team)).toEqual({ input: 37_500, output: 4_000_000 });
  expect(await priceIn(other)).toEqual({ input: 1_000_000, output: 5_000_000 });
  await costs.clearPrice.mutate({ workspaceId, model: name });
  expect(await priceIn(team)).toBeUndefined();
});

const Cap = typedDollars({ most: 100_000, decimals: 2 });

test.each([
  [1_500, ['1500', ' $1,500 ', '1,500.00', '1 500', '1\u202f500,00 $', 'US$1500', '1500 usd']],
  [2.5, ['2.5', '2,50', '$ 2.50']],
  [0.07, ['.07', '0,07']],
])('$%d is read however it is typed', (dollars, spellings) => {
  for (const typed of spellings)
    expect(Cap.parse(typed), `for ${typed}`).toBe(Math.round(dollars * 1e6));
});

test.each([
  ['is required', [' ']],
  ['must be an amount of US dollars', ['-5', '€50', '1e3', '5k', '$', '.', '1.500,00', '1,50,0']],
  ['must have at most 2 decimal places', ['1.000']],
  ['must be at most $100,000', ['100,000.01', '9'.repeat(400)]],
])('an amount is refused as one that %s', (message, spellings) => {
  for (const typed of spellings) {
    expect(Cap.safeParse(typed).error?.issues[0].message, `for ${typed}`).toContain(message);
  }
});
