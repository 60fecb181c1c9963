import { DAY_MS } from '@council/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newDelivery } from '../src/outgoing/queue';
import { startSender } from '../src/outgoing/sender';
import {
  addOutgoing,
  decide,
  eventually,
  fakeClock,
  inDays,
  ownServer,
  QUESTION,
  REACHES_RECEIVERS,
  setUp,
  withStatus,
} from './harness';

const idsOf = ({ requests }) => requests.map(({ headers }) => headers['webhook-id']);

test('a retry and a review outlast days of downtime, and a rebuild repeats nothing @thorough', async () => {
  fakeClock();
  onTestFinished(() => vi.useRealTimers());
  const server = await (await ownServer(REACHES_RECEIVERS)).start();
  const team = await setUp(server);
  const webhook = await addOutgoing(team, {
    topics: ['decision.signed', 'review.due'],
    answer: withStatus(503, { 'retry-after': '3600' }),
    at: (url) => `${url}/s3cret-path`,
  });
  const reviewDate = inDays(2);
  await decide(team, { reviewDate });
  await webhook.attempted();

  const rows = await server.whileStopped(async (prisma) => {
    webhook.answer = withStatus(200);
    vi.setSystemTime(Date.now() + 5 * DAY_MS);
    return prisma.outgoingWebhook.findMany({ include: { deliveries: true } });
  });
  for (const words of [webhook.secret.slice(6), 's3cret', QUESTION, 'Billing']) {
    expect(JSON.stringify(rows)).not.toContain(words);
  }
  expect(await webhook.payload(2)).toEqual(
    JSON.parse(webhook.requests[0].body.replaceAll(/http:\/\/localhost:\d+/g, server.running.url)),
  );
  expect(await webhook.payload(3)).toMatchObject({ type: 'review.due', data: { due: reviewDate } });
  await webhook.attempted();

  await server.whileStopped(async (prisma) => {
    await prisma.commitment.deleteMany();
    await prisma.sessionStanding.deleteMany();
  });
  // A stop waits for the sweep that the start began.
  const count = await server.whileStopped((prisma) => prisma.delivery.count());
  expect([count, webhook.requests.length]).toEqual([2, 3]);
});

test('a request that a crash cut off is made again, once its lease has run out @thorough', async () => {
  const server = await (await ownServer(REACHES_RECEIVERS)).startKillable();
  const team = await setUp(server);
  const webhook = await addOutgoing(team, { answer: () => {} });
  await team.convene();
  await webhook.payload(1);

  await server.whileStopped(async (prisma) => {
    webhook.answer = withStatus(200);
    const { count } = await prisma.outgoingWebhook.updateMany({
      where: { lease: { not: null } },
      data: { leasedUntil: new Date(Date.now() + DAY_MS) },
    });
    expect(count).toBe(1);
  });
  await server.whileStopped(async (prisma) => {
    expect(webhook.requests).toHaveLength(1);
    await prisma.outgoingWebhook.updateMany({ data: { leasedUntil: new Date(0) } });
  });
  const { id, status } = await webhook.attempted();
  expect([status, ...idsOf(webhook)]).toEqual(['delivered', id, id]);
});

test('a shutdown hands back a request that hangs, and counts no attempt @thorough', async () => {
  const server = await (await ownServer(REACHES_RECEIVERS)).start();
  const webhook = await addOutgoing(await setUp(server), { answer: () => {} });
  const { id } = await webhook.test();
  await webhook.payload(1);

  await server.whileStopped(async (prisma) => {
    webhook.answer = withStatus(200);
    expect(await prisma.outgoingWebhook.findMany()).toMatchObject([{ lease: null }]);
  });
  expect(await webhook.attempted()).toMatchObject({ status: 'delivered', attempts: 1 });
  expect(idsOf(webhook)).toEqual([id, id]);
});

test('senders that share a database send each delivery once', async () => {
  const server = await (await ownServer(REACHES_RECEIVERS)).start();
  const team = await setUp(server);
  const webhooks = [await addOutgoing(team), await addOutgoing(team)];
  const deliveries = webhooks.map(({ id }) =>
    Array.from({ length: 10 }, () => newDelivery(id, 'test')),
  );

  await server.whileStopped(async (prisma) => {
    await prisma.delivery.createMany({ data: deliveries.flat() });
    const logger = { error: (entry) => server.errors.push(entry) };
    const senders = [1, 2, 3].map(() => startSender({ config: server.config, prisma, logger }));
    await eventually(async () => {
      for (const { wake } of senders) wake();
      return (await prisma.delivery.count({ where: { status: 'pending' } })) === 0;
    });
    for (const { stop } of senders) await stop();
  });
  const sent = webhooks.flatMap(idsOf);
  expect(sent).toHaveLength(20);
  expect(new Set(sent)).toEqual(new Set(deliveries.flat().map(({ id }) => id)));
});

test('nothing goes to an address that is no longer allowed, or to one copied from another row @thorough', async () => {
  const server = await (
    await ownServer({ COUNCIL_ALLOWED_ENDPOINTS: '127.0.0.1,localhost' })
  ).start();
  const team = await setUp(server);
  const webhooks = [
    await addOutgoing(team),
    await addOutgoing(team, { at: (url) => url.replace('127.0.0.1', 'localhost') }),
    await addOutgoing(team),
  ];
  server.env.COUNCIL_ALLOWED_ENDPOINTS = '';
  await server.whileStopped(async ({ outgoingWebhook }) => {
    const { encryptedTarget } = await outgoingWebhook.findUnique({ where: { id: webhooks[0].id } });
    await outgoingWebhook.update({ where: { id: webhooks[2].id }, data: { encryptedTarget } });
  });
  await team.convene();

  const attempts = await Promise.all(webhooks.map((webhook) => webhook.attempted()));
  expect(attempts.map(({ cause }) => cause.id)).toEqual([
    'blocked-address',
    'blocked-address',
    'unreadable-target',
  ]);
  expect(webhooks.flatMap(idsOf)).toEqual([]);
});
