import type { OutgoingWebhook } from '@council/db';
import type { Origin } from '../audit/ledger';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { Failure, FAILURES } from './failures';
import { newDelivery } from './queue';
import { DeliveryTopic } from './terms';
import { requireWebhook } from './webhooks';

const DELIVERIES_IN_A_PAGE = 20;

/** A page of the delivery log, newest first. Pages count from 1. */
export async function listDeliveries(
  { prisma }: Services,
  { workspaceId, webhookId, page }: { workspaceId: string; webhookId?: string; page: number },
) {
  const where = { webhook: { workspaceId, id: webhookId } };
  const rows = await prisma.delivery.findMany({
    where,
    orderBy: [{ at: 'desc' }, { id: 'asc' }],
    skip: (page - 1) * DELIVERIES_IN_A_PAGE,
    take: DELIVERIES_IN_A_PAGE,
    include: {
      webhook: { select: { name: true, paused: true } },
      stream: { select: { summary: { select: { id: true, question: true } } } },
    },
  });
  const deliveries = rows.map(({ id, webhook, stream, attempts, httpStatus, ...row }) => {
    const cause = Failure.nullable().parse(row.cause);
    const status = row.status === 'pending' && webhook.paused ? ('held' as const) : row.status;
    return {
      id,
      webhook,
      topic: DeliveryTopic.parse(row.topic),
      session: stream?.summary ?? null,
      at: row.at.toISOString(),
      status,
      attempts,
      attemptedAt: row.attemptedAt?.toISOString() ?? null,
      nextAttemptAt: status === 'pending' ? row.dueAt.toISOString() : null,
      httpStatus,
      cause: cause && { id: cause, message: FAILURES[cause] },
    };
  });
  const pages = Math.ceil((await prisma.delivery.count({ where })) / DELIVERIES_IN_A_PAGE);
  return { deliveries, pages };
}

function requireActive({ paused, name }: OutgoingWebhook): void {
  if (paused) throw new Denial('not-allowed', `“${name}” is paused. Resume it first.`);
}

export function queueTest({ prisma, ledger }: Services, origin: Origin, webhookId: string) {
  return prisma.$transaction(async (tx) => {
    const webhook = await requireWebhook(tx, origin.workspaceId, webhookId);
    requireActive(webhook);
    const { id } = await tx.delivery.create({ data: newDelivery(webhookId, 'test') });
    await ledger.appendIn(tx, origin, {
      type: 'outgoing.tested',
      data: { webhookId },
      parts: { name: webhook.name },
    });
    return { id };
  });
}

/** It keeps its id, by which a receiver that already has it can tell. */
export function queueAgain({ prisma, ledger }: Services, origin: Origin, id: string) {
  const { workspaceId } = origin;
  return prisma.$transaction(async (tx) => {
    const delivery = await tx.delivery.findUnique({ where: { id, webhook: { workspaceId } } });
    if (!delivery) throw new Denial('not-found', 'This delivery is not in the log.');
    const webhook = await requireWebhook(tx, workspaceId, delivery.webhookId);
    requireActive(webhook);
    await tx.delivery.updateMany({ where: { id }, data: { status: 'pending', dueAt: new Date() } });
    await ledger.appendIn(tx, origin, {
      type: 'outgoing.resent',
      data: { webhookId: webhook.id, deliveryId: id },
      parts: { name: webhook.name },
    });
  });
}
