import type { Prisma, PrismaClient } from '@council/db';
import { z } from 'zod';
import { newId } from '../access/tokens';

/**
 * The right to make one attempt on one webhook. A receiver so gets one request at a time from all
 * nodes together, and a slow one holds up nobody else. Leases go by the database's clock, which
 * every node shares.
 */
export interface Lease {
  id: string;
  lease: string;
}

/** Well past the longest attempt. It is also how long a crash delays one. */
const LEASE_SECONDS = 45;

const Leases = z.array(z.object({ id: z.string(), lease: z.string() }));

/** Leases every free webhook that has a delivery due. */
export async function takeLeases(prisma: PrismaClient): Promise<Lease[]> {
  const leases = await prisma.$queryRaw`
    UPDATE outgoing_webhooks
    SET lease = ${newId()}, leased_until = now() + make_interval(secs => ${LEASE_SECONDS})
    WHERE id IN (
      SELECT id FROM outgoing_webhooks
      WHERE NOT paused AND (leased_until IS NULL OR leased_until < now())
        AND id IN (
          SELECT webhook_id FROM deliveries WHERE status = 'pending' AND due_at <= ${new Date()})
      FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id, lease`;
  return Leases.parse(leases);
}

/** False if another node has taken over, or the webhook was paused or removed meanwhile. */
export async function renewLease(prisma: PrismaClient, { id, lease }: Lease): Promise<boolean> {
  const renewed = await prisma.$executeRaw`
    UPDATE outgoing_webhooks SET leased_until = now() + make_interval(secs => ${LEASE_SECONDS})
    WHERE id = ${id} AND lease = ${lease} AND NOT paused`;
  return renewed > 0;
}

/** False if it was no longer ours to give up. */
export async function releaseLease(tx: Prisma.TransactionClient, lease: Lease): Promise<boolean> {
  const { count } = await tx.outgoingWebhook.updateMany({
    where: lease,
    data: { lease: null, leasedUntil: null },
  });
  return count > 0;
}
