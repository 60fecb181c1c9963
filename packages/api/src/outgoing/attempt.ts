import type { Delivery, OutgoingWebhook } from '@council/db';
import { DamagedLog } from '@council/engine';
import type { Services } from '../server/services';
import { waitAfter } from './back-off';
import type { Outcome } from './failures';
import { releaseLease, renewLease, type Lease } from './lease';
import { payloadOf } from './payload';
import { post } from './post';
import { toSlack } from './slack';
import { decryptTarget } from './target';

export type Sending = Pick<
  Services,
  'config' | 'site' | 'prisma' | 'log' | 'signer' | 'ledger' | 'logger'
>;

type Due = Delivery & { webhook: OutgoingWebhook };

/** Tries the leased webhook's longest-waiting delivery, and gives up the lease with its outcome. */
export async function attemptNext(services: Sending, lease: Lease, stop: AbortSignal) {
  const { prisma, ledger } = services;
  const delivery = await prisma.delivery.findFirst({
    where: { webhookId: lease.id, status: 'pending', dueAt: { lte: new Date() } },
    orderBy: { dueAt: 'asc' },
    include: { webhook: true },
  });
  const outcome = delivery && (await send(services, delivery, lease, stop));

  await prisma.$transaction(async (tx) => {
    if (!(await releaseLease(tx, lease)) || !outcome) return;
    // It is gone if its session was deleted meanwhile.
    await tx.delivery.updateMany({ where: { id: delivery.id }, data: after(delivery, outcome) });
    if (outcome.cause !== 'gone') return;

    const { id, workspaceId, name } = delivery.webhook;
    await tx.outgoingWebhook.update({ where: { id }, data: { paused: true } });
    await ledger.appendIn(
      tx,
      { workspaceId },
      { type: 'outgoing.gone', data: { webhookId: id }, parts: { name } },
    );
  });
}

async function send(
  services: Sending,
  delivery: Due,
  lease: Lease,
  stop: AbortSignal,
): Promise<Outcome | undefined> {
  const { config, prisma, logger } = services;
  const { id, webhook } = delivery;
  try {
    const target = decryptTarget(config.keys.encryption, webhook);
    if (!target) return { cause: 'unreadable-target' };

    const payload = await payloadOf(services, webhook.workspaceId, delivery);
    const body = JSON.stringify(webhook.format === 'slack' ? toSlack(payload) : payload);
    // Reading a long log on a busy database may have taken much of the lease.
    if (!(await renewLease(prisma, lease))) return undefined;
    return await post(config.guard, target, { id, body }, stop);
  } catch (error) {
    // It counts as an attempt, or this delivery would stand in front of all the others for good.
    if (error instanceof DamagedLog) return { cause: 'damaged-log' };
    logger.error({ err: error, deliveryId: id }, 'A delivery could not be prepared');
    return { cause: 'server-error' };
  }
}

function after({ topic, attempts: before }: Delivery, outcome: Outcome) {
  const { cause = null, httpStatus = null, retryAfterMs } = outcome;
  const attempts = before + 1;
  const attempt = { attempts, attemptedAt: new Date(), cause, httpStatus };
  if (cause === null) return { ...attempt, status: 'delivered' } as const;

  const isFinal = cause === 'gone' || topic === 'test';
  const wait = isFinal ? undefined : waitAfter(attempts, retryAfterMs);
  if (wait === undefined) return { ...attempt, status: 'failed' } as const;
  return { ...attempt, dueAt: new Date(Date.now() + wait) };
}
