import type { PrismaClient, WithAppend } from '@council/db';
import { DAY_MS, dayOf, type Append, type Log } from '@council/engine';
import { isScripted } from '@council/sample';
import { z } from 'zod';
import { newId } from '../access/tokens';
import type { DeliveryTopic } from './terms';

const KEPT_DAYS = 30;

export const newDelivery = (webhookId: string, topic: DeliveryTopic, at = new Date()) => ({
  id: `msg_${newId()}`,
  webhookId,
  topic,
  at,
  dueAt: at,
});

/** The events of an append that outgoing webhooks are told of. Nearly every append has none. */
function newsIn({ events, state }: Append) {
  if (state.sample) return [];
  return events.flatMap(({ type, at }) =>
    type === 'session.opened' || type === 'decision.signed' ? ({ topic: type, at } as const) : [],
  );
}

const Ids = z.array(z.object({ id: z.string() }));

/** In the transaction that stores the event, so a crash can neither lose a delivery nor double it. */
export const queueNews: WithAppend = async (tx, append) => {
  const sessionId = append.state.id;
  for (const { topic, at } of newsIn(append)) {
    // Locked, or a webhook that is removed at this moment would fail the append.
    const webhooks = await tx.$queryRaw`
      SELECT w.id FROM outgoing_webhooks w JOIN streams s USING (workspace_id)
      WHERE s.id = ${sessionId} AND ${topic} = ANY (w.topics)
      FOR KEY SHARE OF w`;
    await tx.delivery.createMany({
      data: Ids.parse(webhooks).map(({ id }) => ({
        ...newDelivery(id, topic, new Date(at)),
        sessionId,
      })),
    });
  }
};

/** The same log, which also says when an append with news has been committed. */
export const tellingOfNews = (log: Log, onNews: () => void): Log => ({
  ...log,
  async append(append) {
    const result = await log.append(append);
    if (newsIn(append).length > 0) onNews();
    return result;
  },
});

const DueReviews = z.array(
  z.object({ id: z.string(), workspaceId: z.string(), sessionId: z.string(), due: z.string() }),
);

/** Every review whose date has come since its webhook was added, however long the server was down. */
export function queueDueReviews(prisma: PrismaClient): Promise<void> {
  const today = dayOf(new Date().toISOString());
  return prisma.$transaction(async (tx) => {
    const reviews = await tx.$queryRaw`
      SELECT w.id, workspace_id AS "workspaceId", c.session_id AS "sessionId", c.due
      FROM outgoing_webhooks w JOIN streams s USING (workspace_id)
      JOIN commitments c ON c.session_id = s.id AND c.action IS NULL
      WHERE 'review.due' = ANY (w.topics)
        AND c.due BETWEEN to_char(w.created_at, 'YYYY-MM-DD') AND ${today}
        AND NOT EXISTS (
          SELECT FROM deliveries d
          WHERE (d.session_id, d.webhook_id, d.review_date) = (s.id, w.id, c.due))
      ORDER BY w.id, s.id
      FOR KEY SHARE OF w, s SKIP LOCKED`;
    await tx.delivery.createMany({
      data: DueReviews.parse(reviews)
        .filter(({ workspaceId, sessionId }) => !isScripted(workspaceId, sessionId))
        .map(({ id, sessionId, due }) => ({
          ...newDelivery(id, 'review.due'),
          sessionId,
          reviewDate: due,
        })),
      // Another node may be doing the same.
      skipDuplicates: true,
    });
  });
}

/** The delivery of a review that is still owed stays, since it is what stops a second one. */
export async function pruneDeliveries(prisma: PrismaClient): Promise<void> {
  const before = new Date(Date.now() - KEPT_DAYS * DAY_MS);
  await prisma.$executeRaw`
    DELETE FROM deliveries d USING outgoing_webhooks w
    WHERE w.id = d.webhook_id AND greatest(d.due_at, d.attempted_at) < ${before}
      AND (d.status <> 'pending' OR w.paused)
      AND NOT EXISTS (
        SELECT FROM commitments c
        WHERE c.session_id = d.session_id AND c.due = d.review_date AND c.action IS NULL)`;
}
