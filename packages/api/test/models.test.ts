import { discussion } from '@council/engine';
import { beforeEach, describe, expect, test } from 'vitest';
import { refusal, setUp, sharedMock, sharedServer } from './harness';

const [mock, other, unlisted] = [await sharedMock(), await sharedMock(), await sharedMock()];
const server = await sharedServer({
  ...mock.envFor('openai', 'compatible'),
  ANTHROPIC_BASE_URL: mock.baseUrls.anthropic,
  GEMINI_BASE_URL: mock.baseUrls.gemini,
  COUNCIL_ALLOWED_ENDPOINTS: [mock, other].map(({ url }) => new URL(url).host).join(', '),
});
const headOffice = await setUp(server);
const KEY = 'sk-saved-5d1c08be77';
const ENDPOINT = { provider: 'compatible', baseUrl: mock.baseUrls.compatible };

let team, models, workspaceId;
beforeEach(async () => {
  team = await headOffice.another();
  ({ workspaceId } = team);
  ({ models } = team.admin.api);
});

const save = (connection) => models.save.mutate({ workspaceId, ...connection });
const check = (provider) => models.test.mutate({ workspaceId, provider });
const saved = async (name) =>
  (await models.settings.query({ workspaceId })).providers.find(({ provider }) => provider === name)
    .saved;
const keysSentTo = ({ listings, requests }) => [...listings, ...requests].map(({ key }) => key);

/** How the first turn of a new session on this model ends. */
async function turnOn(model, inTeam = team) {
  const { moderator } = await inTeam.sitting({ seats: [{ name: 'Finance', model }] });
  await moderator.until(({ state }) => discussion(state)[0].status !== 'open');
  const [{ status, cause }] = discussion(moderator.state);
  return cause ?? status;
}

describe('a saved key', () => {
  test.each(['openai', 'anthropic', 'gemini', 'compatible'])(
    'for %s is tested with a real call, and never sent back',
    async (provider) => {
      await save({ ...(provider === 'compatible' && ENDPOINT), provider, key: ` ${KEY}\n` });
      const result = await check(provider);
      const [{ key, model, usage }] = mock.requests;
      expect(key).toBe(KEY);
      expect(result).toEqual({ model: `${provider}/${model}`, tokens: usage.input + usage.output });

      mock.replyToChecksToo(() => ({ fault: 'bad-key' }));
      expect((await check(provider)).problem).toContain('the key was refused');
      expect(await saved(provider)).toMatchObject({ hasKey: true });
      expect(team.admin.received.join()).not.toContain(KEY.slice(-6));
    },
  );

  test('takes effect with no restart, in its own workspace alone, until it is removed', async () => {
    expect(await turnOn('anthropic/legal')).toBe('no-key');
    await save({ provider: 'anthropic', key: KEY });
    expect(await turnOn('anthropic/legal')).toBe('answered');
    expect(await turnOn('anthropic/legal', headOffice)).toBe('no-key');

    await save({ provider: 'openai', key: 'sk-ours' });
    await turnOn('openai/finance');
    await models.remove.mutate({ workspaceId, provider: 'openai' });
    await turnOn('openai/finance');
    // A check in the lobby, and then the turn.
    expect(keysSentTo(mock)).toEqual(
      [KEY, 'sk-ours', mock.keys.openai].flatMap((key) => [key, key]),
    );
  });

  test('is kept when other settings change, and dropped when the address does', async () => {
    await save({ ...ENDPOINT, key: KEY });
    await save({ ...ENDPOINT, defaultModel: 'compatible/llama3.2' });
    await check('compatible');
    expect(mock.requests).toMatchObject([{ key: KEY, model: 'llama3.2' }]);

    await save({ ...ENDPOINT, baseUrl: other.baseUrls.compatible });
    expect(await saved('compatible')).toMatchObject({ hasKey: false });
    await check('compatible');
    // Nor does the environment's key go there in its place.
    expect(keysSentTo(other)).toEqual([undefined, undefined]);
  });

  test('is stored encrypted, and is of no use in a row that was pointed elsewhere', async () => {
    await save({ ...ENDPOINT, key: KEY });
    await check('compatible');
    const where = { workspaceId };
    const [row, checks] = await server.whileStopped(async (prisma) => {
      await prisma.connection.updateMany({ where, data: { baseUrl: other.baseUrls.compatible } });
      return [
        await prisma.connection.findFirst({ where }),
        await prisma.modelCheck.findMany({ where }),
      ];
    });
    expect(JSON.stringify(row) + atob(row.encryptedKey)).not.toContain(KEY);
    expect(checks).toMatchObject([{ inputTokens: mock.requests[0].usage.input, failure: null }]);

    expect(await refusal(check('compatible'))).toBe('not-found: That provider is not set up.');
    expect(await turnOn('compatible/finance')).toBe('no-key');
    expect(await turnOn('openai/finance')).toBe('answered');
    expect(keysSentTo(other)).toEqual([]);
  });

  test('for a vendor is required, and cannot be given an address', async () => {
    expect(await refusal(save({ provider: 'openai' }))).toBe('bad-input: key: is required');
    expect(await refusal(save({ provider: 'openai', key: KEY, baseUrl: other.url }))).toBe(
      'bad-input: baseUrl: can be set only for a compatible endpoint',
    );
  });
});

describe('an endpoint', () => {
  test('on this machine or its network is refused unless the operator lists it', async () => {
    for (const baseUrl of [unlisted.baseUrls.compatible, 'http://10.0.0.1/v1', 'http://[::1]/v1']) {
      expect(await refusal(save({ ...ENDPOINT, baseUrl }))).toMatch(
        /^bad-input: baseUrl: .* adds \S+ to COUNCIL_ALLOWED_ENDPOINTS/,
      );
    }
    expect(await refusal(save({ ...ENDPOINT, baseUrl: '' }))).toContain('must be a URL');
    expect(await saved('compatible')).toBeUndefined();
  });

  test('is no longer called once the operator stops listing it', async () => {
    await save({ ...ENDPOINT, baseUrl: other.baseUrls.compatible });
    await server.restart({ COUNCIL_ALLOWED_ENDPOINTS: new URL(mock.url).host });
    expect((await check('compatible')).problem).toContain('COUNCIL_ALLOWED_ENDPOINTS');
    expect(await turnOn('compatible/finance')).toBe('blocked-address');
    expect(keysSentTo(other)).toEqual([]);
    await server.restart();
  });
});

test('a session that names no models gets one from each provider that is set up', async () => {
  await save({ provider: 'gemini', key: KEY, defaultModel: 'chosen' });
  const { providers, defaults } = await models.available.query({ workspaceId });
  expect(providers).toEqual(['openai', 'gemini', 'compatible']);
  expect(defaults[1]).toBe('gemini/chosen');
  const [listed] = await models.list.query({ workspaceId, provider: 'compatible' });
  expect(defaults[2]).toBe(`compatible/${listed}`);

  const { state } = await team.admin.enter((await team.convene({ seats: undefined })).sessionId);
  expect(state.seats.slice(0, 3).map(({ holder }) => holder.model)).toEqual(defaults);
});
