import { beforeEach, expect, test } from 'vitest';
import { setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer({
  ...mock.envFor('openai'),
  GEMINI_BASE_URL: mock.baseUrls.gemini,
  COUNCIL_MODEL_CHEAPEST: 'openai/operators',
  COUNCIL_MODEL_STRONGEST: 'gemini/operators',
});
const headOffice = await setUp(server);
const DEFAULTS = {
  cheapest: 'openai/operators',
  standard: 'openai/gpt-5.6-terra',
  strongest: 'openai/gpt-5.6-sol',
};

let team, models, workspaceId;
beforeEach(async () => {
  team = await headOffice.another();
  ({ workspaceId } = team);
  ({ models } = team.admin.api);
});

const choose = (tiers) => models.setTiers.mutate({ workspaceId, tiers });
const connectGemini = () => models.save.mutate({ workspaceId, provider: 'gemini', key: 'ours' });
const inForce = async ({ admin, workspaceId } = team) =>
  (await admin.api.models.available.query({ workspaceId })).tiers;

test('the environment’s tiers stand where their provider is set up', async () => {
  expect(await inForce()).toEqual(DEFAULTS);
  await connectGemini();
  expect(await inForce()).toEqual({ ...DEFAULTS, strongest: 'gemini/operators' });
});

test('a choice holds in its own workspace alone, until it is left out', async () => {
  await choose({ cheapest: 'openai/first', standard: 'openai/middle' });
  await choose({ cheapest: ' openai/ours\n' });
  expect(await inForce()).toEqual({ ...DEFAULTS, cheapest: 'openai/ours' });
  expect(await inForce(headOffice)).toEqual(DEFAULTS);

  await choose({});
  expect(await inForce()).toEqual(DEFAULTS);
});

test('a choice is passed over, and said to be, while its provider is removed', async () => {
  await connectGemini();
  await choose({ cheapest: 'gemini/ours' });
  await models.remove.mutate({ workspaceId, provider: 'gemini' });
  expect(await inForce()).toEqual(DEFAULTS);
  expect(await models.tiers.query({ workspaceId })).toEqual([
    { tier: 'cheapest', chosen: 'gemini/ours', isPassedOver: true, fallback: DEFAULTS.cheapest },
    { tier: 'standard', isPassedOver: false, fallback: DEFAULTS.standard },
    { tier: 'strongest', isPassedOver: false, fallback: DEFAULTS.strongest },
  ]);

  await connectGemini();
  expect(await inForce()).toMatchObject({ cheapest: 'gemini/ours' });
});

test.each([
  [{ strongest: 'anthropic/opus' }, /tiers\.strongest.* not set up: Anthropic/],
  [{ standard: 'sonnet' }, /tiers\.standard.* must be PROVIDER\/ID/],
  [{ fastest: 'openai/one' }, /fastest/],
])('%j is refused by name, and nothing is changed', async (tiers, words) => {
  await expect(choose({ cheapest: 'openai/ours', ...tiers })).rejects.toThrow(words);
  expect(await inForce()).toEqual(DEFAULTS);
});
