import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { QUESTION, refusal, setUp, sharedMock, sharedServer, webhookOf } from './harness';

const mock = await sharedMock();
const server = await sharedServer();
const first = await setUp(server);
const { api } = first.admin;
const CALL = 'A webhook call from 127.0.0.1';
const seats = [{ name: 'Finance' }, { name: 'Legal' }];
const ask = { question: QUESTION, council: 'direct-answer' };

const save = (hook, council) =>
  api.councils.create.mutate({ workspaceId: hook.workspaceId, council: { seats, ...council } });
const ended = async (sessionId) =>
  (await (await first.admin.enter(sessionId)).reaches('ended')).state;

test('a call convenes the default council, unattended, and its session is in the history', async () => {
  const hook = await webhookOf(first);
  const reply = await hook.post({
    question: QUESTION,
    brief: 'Margins are thin.',
    options: ['Launch', 'Wait'],
  });
  const { sessionId } = reply;
  expect(reply).toMatchObject({
    status: 201,
    repeated: false,
    url: `${server.running.url}/s/${sessionId}`,
  });

  expect(await ended(sessionId)).toMatchObject({
    brief: 'Margins are thin.',
    options: [{ label: 'Launch' }, { label: 'Wait' }],
  });
  expect(await hook.sessions()).toMatchObject([
    { id: sessionId, question: QUESTION, councilName: 'Expert panel', moderator: null },
  ]);

  const { lines, words } = await hook.team.ledger();
  expect(words.at(-1)).toBe(`${CALL} was accepted, for the council Expert panel.`);
  expect(lines.at(-1).entry.data.sessionId).toBe(sessionId);
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`Margins|usage pricing|${hook.token}`));
});

test('a call names a saved council or a preset, and the team’s own wins', async () => {
  const hook = await webhookOf(first);
  const { id } = await save(hook, { name: 'Stress test' });
  const protocolOf = async (body, options) =>
    (await hook.state((await hook.post(body, options)).sessionId)).protocol;

  expect(await protocolOf({ question: 'A?', council: 'STRESS TEST' })).toBe('panel');
  expect(await protocolOf({ question: 'B?', council: id })).toBe('panel');
  expect(await protocolOf({ question: 'C?', council: 'stress-test' })).toBe('debate');
  expect(await protocolOf('D?', { query: '?council=Direct+answer' })).toBe('direct');
});

test('every preset can be convened @thorough', async () => {
  const hook = await webhookOf(first);
  const { councils } = await api.webhook.settings.query({ workspaceId: hook.workspaceId });
  expect(councils.length).toBeGreaterThan(10);
  for (const { id, name } of councils) {
    expect([name, (await hook.post({ question: QUESTION, council: id })).status]).toEqual([
      name,
      201,
    ]);
  }
});

describe('a token', () => {
  test('is shown once, stops when replaced or revoked, and each change is recorded', async () => {
    const hook = await webhookOf(first);
    const { workspaceId, token: old } = hook;
    const settings = await api.webhook.settings.query({ workspaceId });
    expect(settings.token).toMatchObject({ tokenEnding: old.slice(-4), councilId: 'expert-panel' });
    expect(JSON.stringify(settings)).not.toContain(old.slice(-8));

    const { token } = await api.webhook.issueToken.mutate({ workspaceId, councilId: 'approval' });
    expect(await hook.post(QUESTION)).toMatchObject({ status: 401, id: 'wrong-token' });
    await api.webhook.setCouncil.mutate({ workspaceId, councilId: 'direct-answer' });
    const asPassword = { authorization: `Basic ${btoa(`mail:${token}`)}` };
    expect((await hook.post(QUESTION, asPassword)).status).toBe(201);
    await api.webhook.revokeToken.mutate({ workspaceId });
    expect((await hook.post(QUESTION, asPassword)).id).toBe('wrong-token');

    expect(await hook.entries()).toEqual([
      `Founder made the webhook token …${token.slice(-4)}, in place of …${old.slice(-4)}, with Approval as its default council.`,
      `${CALL} was rejected: a wrong or revoked token.`,
      'Founder made Direct answer the webhook’s default council.',
      `${CALL} was accepted, for the council Direct answer.`,
      `Founder revoked the webhook token …${token.slice(-4)}.`,
      `${CALL} was rejected: a wrong or revoked token.`,
    ]);
  });

  test('reaches nothing of another workspace’s, and does not tell which workspaces exist', async () => {
    const [ours, theirs] = [await webhookOf(first), await webhookOf(first)];
    const { id } = await save(theirs, { name: 'Theirs' });
    expect((await ours.post({ question: QUESTION, council: id })).id).toBe('unknown-council');
    expect(
      await refusal(
        api.webhook.setCouncil.mutate({ workspaceId: ours.workspaceId, councilId: id }),
      ),
    ).toMatch(/^unknown-council/);

    const naming = async (workspaceId) => {
      const authorization = `Bearer ${ours.token.replace(ours.workspaceId, workspaceId)}`;
      const { headers: _, ...reply } = await ours.post(ask, { authorization });
      return reply;
    };
    expect(await naming(theirs.workspaceId)).toEqual(await naming('doesNotExist'));
    expect(await theirs.sessions()).toEqual([]);

    const key = { 'idempotency-key': 'shared' };
    expect((await ours.post(ask, key)).status).toBe(201);
    expect((await theirs.post(ask, key)).status).toBe(201);
  });

  test('is needed even by a signed-in admin', async () => {
    const response = await first.admin.fetch('/trigger/webhook', {
      method: 'POST',
      body: QUESTION,
    });
    expect([response.status, (await response.json()).id]).toEqual([401, 'no-token']);
  });
});

describe('a retry', () => {
  const key = (value) => ({ 'idempotency-key': value });

  test.each([
    ['with a key', key('mail-1')],
    ['without one', {}],
  ])('%s gets the first session, also in a race', async (_, headers) => {
    const hook = await webhookOf(first);
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => hook.post(ask, headers)));
    replies.push(await hook.post(ask, headers));

    const [{ id }, ...others] = await hook.sessions();
    expect(others).toEqual([]);
    expect(new Set(replies.map(({ sessionId }) => sessionId))).toEqual(new Set([id]));
    expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(await hook.entries()).toEqual([
      `${CALL} was accepted, for the council Direct answer.`,
      ...Array(5).fill(`${CALL} repeated an earlier one, and was given its session.`),
    ]);
  });

  test('is told from a new call by its key, which no other message may use', async () => {
    const hook = await webhookOf(first);
    expect((await hook.post(ask, key('a'))).status).toBe(201);
    expect((await hook.post(ask, key('b'))).status).toBe(201);
    expect(await hook.post('Another?', key('a'))).toMatchObject({ status: 409, id: 'key-reused' });
    expect((await hook.post({}, key('c'))).status).toBe(400);
    expect((await hook.post(ask, key('c'))).status).toBe(201);
  });

  test('outlasts a restart, a deleted council and a crash before the session opened', async () => {
    const hook = await webhookOf(first);
    const { workspaceId } = hook;
    const { id } = await save(hook, { name: 'Inbox' });
    const sent = {
      keyed: await hook.post({ question: 'Keyed?', council: 'Inbox' }, key('a')),
      recent: await hook.post('Recent?'),
      stale: await hook.post('Stale?'),
      cut: await hook.post('Cut?'),
    };
    await api.councils.remove.mutate({ workspaceId, id });
    await server.whileStopped(async (prisma) => {
      const change = ({ sessionId }, data) =>
        prisma.convening.update({ where: { sessionId }, data });
      const hoursAgo = (hours) => ({ at: new Date(Date.now() - hours * 3_600_000) });
      await change(sent.keyed, hoursAgo(1000));
      await change(sent.recent, hoursAgo(11.9));
      await change(sent.stale, hoursAgo(12.1));
      await change(sent.cut, { sessionId: 'neverOpened' });
    });

    const again = async (...call) => (await hook.post(...call)).sessionId;
    expect(await again({ question: 'Keyed?', council: 'Inbox' }, key('a'))).toBe(
      sent.keyed.sessionId,
    );
    expect(await again('Recent?')).toBe(sent.recent.sessionId);
    expect((await hook.post('Stale?')).status).toBe(201);
    expect(await again('Cut?')).toBe('neverOpened');
    expect((await hook.state('neverOpened')).question).toBe('Cut?');
  });
});

describe('a rejected call', () => {
  test('is told the cause, is recorded, and opens nothing', async () => {
    const hook = await webhookOf(first);
    const { id: councilId } = await save(hook, { name: 'Gone' });
    await api.webhook.setCouncil.mutate({ workspaceId: hook.workspaceId, councilId });
    await api.councils.remove.mutate({ workspaceId: hook.workspaceId, id: councilId });
    await save(hook, { name: 'Board', seats: [...seats, { name: 'CEO', person: true }] });

    const CALLS = [
      [405, 'wrong-method', 'only POST', undefined, { method: 'GET' }],
      [415, 'unsupported-type', 'application/pdf', '%PDF', { 'content-type': 'application/pdf' }],
      [400, 'unreadable-body', 'not valid JSON', '{"question": '],
      [400, 'bad-input', 'question: has 2,001 characters', { ...ask, question: 'x'.repeat(2001) }],
      [400, 'bad-input', 'brief: has 200,001 characters', { ...ask, brief: 'x'.repeat(200_001) }],
      [400, 'bad-input', 'costCap: is not a known field', { ...ask, costCap: 1000 }],
      [422, 'unknown-council', 'is called “Nobody”', { ...ask, council: 'Nobody' }],
      [422, 'unknown-council', 'was deleted', QUESTION],
      [422, 'needs-people', 'it keeps CEO for people', { ...ask, council: 'Board' }],
    ];
    for (const [status, id, words, ...call] of CALLS) {
      const message = expect.stringContaining(words);
      expect(await hook.post(...call)).toMatchObject({ status, id, message });
    }
    const { lines } = await hook.team.ledger();
    expect(lines.slice(3).map(({ entry }) => entry.data.cause)).toEqual(CALLS.map(([, id]) => id));
    expect(await hook.sessions()).toEqual([]);
  });

  test.each([
    ['says that it is', { 'content-length': 2_000_001 }, 1],
    ['turns out to be', {}, 2_000_001],
  ])('that %s too large is refused before it ends', async (_, headers, bytes) => {
    const hook = await webhookOf(first);
    const sending = request(`${server.address}/trigger/webhook`, {
      method: 'POST',
      headers: { ...headers, authorization: `Bearer ${hook.token}` },
    });
    onTestFinished(() => void sending.destroy());
    sending.write(Buffer.alloc(bytes, 'x'));
    const [response] = await once(sending, 'response');
    expect(response.statusCode).toBe(413);
    expect(await hook.entries()).toEqual([`${CALL} was rejected: over the size limit.`]);
  });

  test('past the day’s first ten is only counted, and a stranger’s use up none of the rate', async () => {
    const hook = await webhookOf(first);
    const stranger = {
      authorization: `Bearer ${hook.token}x`,
      'x-forwarded-for': 'y'.repeat(5000),
    };
    const many = (count, ...call) =>
      Promise.all(Array.from({ length: count }, () => hook.post(...call)));
    await many(60, ask, stranger);
    expect((await hook.post(ask)).status).toBe(201);
    await many(29, '');

    const limited = await hook.post(ask);
    expect(limited).toMatchObject({ status: 429, id: 'rate-limited' });
    expect(Number(limited.headers.get('retry-after'))).toBeGreaterThan(0);

    const entries = await hook.entries();
    expect(entries).toHaveLength(10 + 1 + 10 + 1 + 1);
    expect(entries[0]).toBe(
      `A webhook call from ${'y'.repeat(45)} was rejected: a wrong or revoked token.`,
    );
    expect(entries.at(-1)).toBe(
      'The webhook rejected 69 more calls: a wrong or revoked token (50), an unreadable body (19).',
    );
    expect(await hook.entries()).toEqual(entries);
  });

  test('that was counted outlasts a restart, and is entered within the hour @thorough', async () => {
    const hook = await webhookOf(first);
    for (let n = 0; n < 12; n++) await hook.post(ask, { authorization: `Bearer ${hook.token}x` });
    await server.stop();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    await server.start();
    vi.advanceTimersByTime(3_600_000);
    await server.stop();
    vi.useRealTimers();

    const where = { streamId: `ledger:${hook.workspaceId}`, type: 'webhook.counted' };
    expect(await server.whileStopped((prisma) => prisma.event.findMany({ where }))).toMatchObject([
      { data: { causes: [{ cause: 'wrong-token', count: 2 }] } },
    ]);
  });
});

test('a sample from the dashboard takes the same path, under its sender’s name', async () => {
  const hook = await webhookOf(first);
  const send = (body) =>
    api.webhook.sendSample.mutate({ workspaceId: hook.workspaceId, councilId: 'approval', body });
  const { sessionId } = await send('Renew the lease?\nRent is up 4%.');
  expect(
    await hook.post('Renew the lease?\r\nRent is up 4%.', { query: '?council=approval' }),
  ).toMatchObject({ sessionId, repeated: true });
  expect(await refusal(send('{"qestion": "Renew?"}'))).toBe(
    'bad-input: qestion: is not a known field',
  );

  expect(await hook.entries()).toEqual([
    'A sample that Founder sent was accepted, for the council Approval.',
    `${CALL} repeated an earlier one, and was given its session.`,
    'A sample that Founder sent was rejected: a missing or wrong field.',
  ]);
});

test('a session stops at its council’s cap and at the month’s, before any call', async () => {
  await server.restart({ ...mock.envFor('compatible'), COUNCIL_COMPATIBLE_MODEL: 'own' });
  const hook = await webhookOf(first);
  const { workspaceId } = hook;
  const model = 'compatible/own';
  await api.costs.setPrice.mutate({ workspaceId, model, input: '2', output: '10' });
  await save(hook, {
    name: 'Capped',
    seats: seats.map((seat) => ({ ...seat, model })),
    costCap: 0,
  });
  const reason = async (body) => (await ended((await hook.post(body)).sessionId)).termination;
  const callsOn = (word) => mock.requests.filter((one) => JSON.stringify(one).includes(word));

  expect(await reason({ question: 'Aardvarks?', council: 'Capped' })).toBe('CostCap');
  await api.costs.setCap.mutate({ workspaceId, cap: '0' });
  expect(await reason('Aardvarks, again?')).toBe('CostCap');
  expect(callsOn('Aardvarks')).toEqual([]);

  await api.costs.setCap.mutate({ workspaceId, cap: '50' });
  expect(await reason('Badgers?')).not.toBe('CostCap');
  expect(callsOn('Badgers')).not.toEqual([]);
});
