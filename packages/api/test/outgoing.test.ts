import { createHmac } from 'node:crypto';
import { DAY_MS } from '@council/engine';
import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, test, vi } from 'vitest';
import {
  addOutgoing,
  decide,
  eventually,
  fakeClock,
  FIRST_ADMIN,
  inDays,
  PASSWORD,
  QUESTION,
  REACHES_RECEIVERS,
  refusal,
  setUp,
  sharedServer,
  Team,
  withStatus,
} from './harness';

const skip = fakeClock();
afterAll(() => vi.useRealTimers());
const server = await sharedServer(REACHES_RECEIVERS);
const { admin } = await setUp(server);
const { api } = admin;

/** Its webhooks go with the test, so that no retry reaches a port that was given up. */
const withTeam = test.extend({
  async team({ task }, provide) {
    const { id: workspaceId } = await api.workspaces.create.mutate({ name: task.id });
    await provide(new Team(admin, workspaceId));
    for (const { id } of await api.outgoing.list.query({ workspaceId })) {
      await api.outgoing.remove.mutate({ workspaceId, id });
    }
  },
});

async function skipDays(days) {
  skip(days * DAY_MS);
  await admin.signIn(FIRST_ADMIN.email, PASSWORD);
}

const topicsIn = async (webhook) => (await webhook.log()).map(({ topic }) => topic).reverse();

describe('what is sent', () => {
  withTeam('each webhook hears of its own workspace and topics, signed', async ({ team }) => {
    const all = await addOutgoing(team, { at: (url) => `${url}/hook?key=a%20b` });
    const decisions = await addOutgoing(team, { topics: ['decision.signed'] });
    await new Team(admin, (await admin.me()).workspaces[0].id).convene();
    const { sessionId } = await decide(team);

    expect(await all.payload(1)).toMatchObject({
      type: 'session.opened',
      data: { workspaceId: team.workspaceId, session: { id: sessionId, question: QUESTION } },
    });
    expect(await decisions.payload(1)).toEqual(await all.payload(2));
    expect(await topicsIn(all)).toEqual(['session.opened', 'decision.signed']);
    expect(await topicsIn(decisions)).toEqual(['decision.signed']);

    const [{ url, headers, body }] = all.requests;
    const signed = [headers['webhook-id'], headers['webhook-timestamp'], body].join('.');
    const key = Buffer.from(all.secret.replace('whsec_', ''), 'base64');
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
    );
    expect(url).toBe('/hook?key=a%20b');
    expect(() => new Webhook(decisions.secret).verify(body, headers)).toThrow('No matching');
  });

  withTeam('nothing sealed leaves, nor the link that admits guests', async ({ team }) => {
    const webhook = await addOutgoing(team);
    await webhook.setPaused(true);
    const { guest, token } = await team.voting();
    await guest.cast('block', 'A sealed reason.');
    await webhook.setPaused(false);

    expect(JSON.stringify(await webhook.payload())).not.toMatch(new RegExp(`sealed|${token}`));
  });

  withTeam('a redaction holds in what is sent again, and a deletion is whole', async ({ team }) => {
    const webhook = await addOutgoing(team, { topics: ['decision.signed'] });
    const { sessionId } = await decide(team, { dissent: 'Acme will leave us.' });
    const { id } = await webhook.attempted();
    const unwanted = { kind: 'passage', passage: 'Acme' };
    await api.redaction.redact.mutate({ sessionId, unwanted, reason: 'Private.' });
    await webhook.sendAgain(id);

    expect((await webhook.payload(1)).data.decision.dissent[0].words).toBe('Acme will leave us.');
    expect((await webhook.payload(2)).data.decision.dissent[0].words).toBe(
      '[removed] will leave us.',
    );
    await api.redaction.deleteSession.mutate({ sessionId, reason: 'Private.' });
    expect(await webhook.log()).toEqual([]);
  });

  withTeam('a review is told once for each of its dates, and not before', async ({ team }) => {
    const webhook = await addOutgoing(team, { topics: ['review.due'] });
    const { sessionId } = await decide(team, { reviewDate: inDays(3) });
    await skipDays(1);
    await skipDays(2);
    expect(await webhook.payload()).toMatchObject({
      type: 'review.due',
      timestamp: expect.stringContaining(inDays(0)),
      data: { due: inDays(0) },
    });

    // By now the old deliveries are pruned, but for the one that remembers this date.
    await webhook.test();
    await eventually(async () => (await webhook.log()).every(({ attempts }) => attempts > 0));
    await skipDays(31);
    await eventually(async () => (await webhook.log()).length === 1);
    const latecomer = await addOutgoing(team, { topics: ['review.due'] });
    await skipDays(1);

    const review = { outcome: 'inconclusive', asExpected: 'unclear', againOn: inDays(1) };
    await admin.command(sessionId, 'outcome.review', review);
    await skipDays(1);
    expect((await webhook.payload(3)).data.due).toBe(review.againOn);
    expect((await latecomer.payload(1)).data.due).toBe(review.againOn);
  });

  test('the sample’s scripted history is told to nobody, and real work there is @thorough', async () => {
    const { workspaceId } = await api.sample.create.mutate();
    const sample = new Team(admin, workspaceId);
    const webhook = await addOutgoing(sample, { topics: ['review.due'] });
    const { sessionId } = await decide(sample, { reviewDate: inDays(400) });
    await skipDays(400);

    await webhook.attempted();
    expect(await webhook.log()).toMatchObject([{ session: { id: sessionId } }]);
    await api.sample.remove.mutate({ workspaceId, withOwnWork: true });
  });
});

describe('when a receiver fails', () => {
  withTeam('it is tried ten times under one id, ever later, then by hand', async ({ team }) => {
    const webhook = await addOutgoing(team, { answer: withStatus(500) });
    await team.convene();

    for (const [at, seconds] of [5, 60, 300, 1800, 7200, 18e3, 43_200, 86_400, 86_400].entries()) {
      const { status, attemptedAt, nextAttemptAt } = await webhook.attempted(at + 1);
      const wait = Date.parse(nextAttemptAt) - Date.parse(attemptedAt);
      expect(status).toBe('pending');
      expect(wait / 1000).toSatisfy((given) => given >= seconds && given <= seconds * 1.11);
      await webhook.payload(at + 1);
      skip(wait + 1);
    }
    const { id, ...last } = await webhook.attempted(10);
    expect(last).toMatchObject({ status: 'failed', httpStatus: 500, cause: { id: 'rejected' } });

    webhook.answer = withStatus(204);
    await webhook.sendAgain(id);
    expect(await webhook.attempted(11)).toMatchObject({ status: 'delivered', cause: null });
    expect(webhook.requests.map(({ headers }) => headers['webhook-id'])).toEqual(
      Array(11).fill(id),
    );
  });

  withTeam('Retry-After is heeded, up to a day', async ({ team }) => {
    const asking = (wait) =>
      addOutgoing(team, { answer: withStatus(429, { 'retry-after': wait }) });
    const inTwoHours = new Date(Date.now() + 7_200_000).toUTCString();
    const webhooks = [];
    for (const wait of ['3600', inTwoHours, '9'.repeat(400), 'soon']) {
      webhooks.push(await asking(wait));
    }
    await team.convene();

    const hours = webhooks.map(async (webhook) => {
      const { attemptedAt, nextAttemptAt } = await webhook.attempted();
      return Math.round((Date.parse(nextAttemptAt) - Date.parse(attemptedAt)) / 3_600_000);
    });
    expect(await Promise.all(hours)).toEqual([1, 2, 24, 0]);
  });

  withTeam('the log names the cause, and no redirect is followed', async ({ team }) => {
    const elsewhere = await addOutgoing(team);
    const cases = {
      redirected: { answer: withStatus(307, { location: elsewhere.url }) },
      'no-connection': { answer: (response) => response.destroy() },
      tls: { at: (url) => url.replace('http:', 'https:') },
    };
    for (const [id, how] of Object.entries(cases)) {
      const webhook = await addOutgoing(team, how);
      await webhook.test();
      expect(await webhook.attempted()).toMatchObject({ status: 'failed', cause: { id } });
    }
    expect(elsewhere.requests).toEqual([]);
  });

  withTeam('410 pauses the webhook, which holds its deliveries until resumed', async ({ team }) => {
    const webhook = await addOutgoing(team, { answer: withStatus(410) });
    await team.convene();
    expect(await webhook.attempted()).toMatchObject({ status: 'failed', cause: { id: 'gone' } });
    expect((await team.ledger()).words.at(-1)).toContain('answered that it is gone');

    await team.convene();
    expect(await webhook.log()).toMatchObject([{ status: 'held', attempts: 0 }, {}]);
    expect(await refusal(webhook.test())).toContain('is paused');
    webhook.answer = withStatus(200);
    await webhook.setPaused(false);
    expect(await webhook.attempted()).toMatchObject({ status: 'delivered', attempts: 1 });
  });

  withTeam('a reply that never ends is dropped unread', async ({ team }) => {
    let isClosed = false;
    const answer = (response) => response.on('close', () => (isClosed = true)).write('Thanks');
    const webhook = await addOutgoing(team, { answer });
    await webhook.test();

    expect(await webhook.attempted()).toMatchObject({ status: 'delivered' });
    await eventually(() => isClosed);
  });

  withTeam('a silent one gets one request at a time, and holds up no other', async ({ team }) => {
    const waiting = [];
    const silent = await addOutgoing(team, { answer: (response) => waiting.push(response) });
    const prompt = await addOutgoing(team);
    const sessions = [await team.convene(), await team.convene()];
    await prompt.payload(2);
    await silent.payload(1);
    expect(silent.requests).toHaveLength(1);

    waiting[0].end();
    expect((await silent.payload(2)).data.session.id).toBe(sessions[1].sessionId);
  });

  withTeam('a silent one is given up on @thorough', async ({ team }) => {
    const webhook = await addOutgoing(team, { answer: () => {} });
    await webhook.test();
    expect((await webhook.attempted()).cause.id).toBe('timed-out');
  });
});

describe('the settings', () => {
  withTeam('each change is in the ledger, and no secret is shown twice', async ({ team }) => {
    const { workspaceId } = team;
    const webhook = await addOutgoing(team, { name: 'CRM', at: (url) => ` ${url}/s3cret-path\n` });
    const shown = admin.received.length;
    const { id } = await webhook.test();
    await webhook.attempted();
    await webhook.sendAgain(id);
    for (const paused of [true, true, false]) await webhook.setPaused(paused);
    expect(await api.outgoing.list.query({ workspaceId })).toMatchObject([{ origin: webhook.url }]);
    await webhook.remove();

    expect((await team.ledger()).words.slice(1)).toEqual([
      `Founder added the outgoing webhook “CRM” at ${webhook.url} (Signed JSON), for: session opened, decision signed, review due.`,
      'Founder sent a test to the outgoing webhook “CRM”.',
      `Founder sent the delivery ${id} to the outgoing webhook “CRM” again.`,
      'Founder paused the outgoing webhook “CRM”.',
      'Founder resumed the outgoing webhook “CRM”.',
      'Founder removed the outgoing webhook “CRM”.',
    ]);
    const since = admin.received.slice(shown).join();
    expect(since).not.toContain('s3cret');
    expect(since).not.toContain(webhook.secret);
  });

  withTeam('bad input is refused by its field', async ({ team }) => {
    const { workspaceId } = team;
    const { url } = await addOutgoing(team, { name: 'CRM' });
    const add = (fields) => api.outgoing.add.mutate({ workspaceId, name: 'New', url, ...fields });

    for (const [fields, message] of [
      [{ name: ' ' }, /name.*is required/],
      [{ name: 'crm' }, /name.*is taken/],
      [{ topics: [] }, /topics.*at least one/],
      [{ url: url.replace('http://', '') }, /url.*http:\/\/ or https:\/\//],
      [{ url: url.replace('//', '//me:pw@') }, /url.*user name or password/],
      [{ url: `${url}/a ${url}/b` }, /url.*one address/],
      [{ url: `${url}/${'a'.repeat(2000)}` }, /url.*limit is 2,000/],
      [{ url: `${url.replace('127.0.0.1', 'localhost')}?a=b` }, /url.*COUNCIL_ALLOWED_ENDPOINTS/],
    ]) {
      expect(await refusal(add(fields))).toMatch(message);
    }
    const adding = Array.from({ length: 10 }, (_, nth) => add({ name: `Number ${nth}` }));
    expect(await refusal(Promise.all(adding))).toContain('can have 10 outgoing webhooks');
    await Promise.allSettled(adding);
    expect(await api.outgoing.list.query({ workspaceId })).toHaveLength(10);
  });

  withTeam('the log is paged, and closed to other workspaces', async ({ team }) => {
    const webhook = await addOutgoing(team);
    const ids = [];
    while (ids.length < 21) ids.push((await webhook.test()).id);
    const read = (page) => api.outgoing.deliveries.query({ workspaceId: team.workspaceId, page });
    const pages = [await read(1), await read(2)];
    expect(pages).toMatchObject([
      { pages: 2, deliveries: { length: 20 } },
      { deliveries: { length: 1 } },
    ]);
    const listed = pages.flatMap(({ deliveries }) => deliveries.map(({ id }) => id));
    expect(new Set(listed)).toEqual(new Set(ids));

    const { id: workspaceId } = await api.workspaces.create.mutate({ name: 'Another' });
    const { id } = webhook;
    const { outgoing } = api;
    expect((await outgoing.deliveries.query({ workspaceId, webhookId: id })).pages).toBe(0);
    for (const request of [
      () => outgoing.sendTest.mutate({ workspaceId, id }),
      () => outgoing.setPaused.mutate({ workspaceId, id, paused: true }),
      () => outgoing.remove.mutate({ workspaceId, id }),
      () => outgoing.sendAgain.mutate({ workspaceId, deliveryId: ids[0] }),
    ]) {
      expect(await refusal(request())).toMatch(/^not-found/);
    }
  });
});
