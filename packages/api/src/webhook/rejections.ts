import type { PrismaClient } from '@council/db';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Ledger, Origin } from '../audit/ledger';
import { Cause } from './causes';

const HOUR_MS = 60 * 60 * 1000;

/** For each workspace and cause, so that a stranger's wrong tokens crowd out nothing else. */
const LISTED_A_DAY = 10;

const Counted = z.object({ cause: Cause, count: z.coerce.number(), since: z.date() });

export type Rejections = ReturnType<typeof startRecordingRejections>;

/**
 * Puts rejected calls on the ledger without letting them fill it: a day's first few get an entry
 * each, and the rest add to a count, which becomes one entry an hour.
 */
export function startRecordingRejections(prisma: PrismaClient, ledger: Ledger, logger: Logger) {
  const today = new LRUCache<string, number>({
    max: 100_000,
    ttl: 24 * HOUR_MS,
    noUpdateTTL: true,
  });

  async function record(origin: Origin, cause: Cause, address: string): Promise<void> {
    const { workspaceId } = origin;
    const key = `${workspaceId} ${cause}`;
    const listed = today.get(key) ?? 0;
    if (listed < LISTED_A_DAY) {
      today.set(key, listed + 1);
      return ledger.append(origin, {
        type: 'webhook.rejected',
        data: { cause },
        parts: { address },
      });
    }
    await prisma.$executeRaw`
      INSERT INTO webhook_rejections AS counted VALUES (${workspaceId}, ${cause}, 1, now())
      ON CONFLICT (workspace_id, cause) DO UPDATE SET count = counted.count + 1`;
  }

  function enterCounts(workspaceId: string): Promise<void> {
    return prisma.$transaction(async (tx) => {
      const rows = await tx.$queryRaw`
        DELETE FROM webhook_rejections WHERE workspace_id = ${workspaceId}
        RETURNING cause, count, since`;
      const counted = z
        .array(Counted)
        .parse(rows)
        .sort((a, b) => b.count - a.count);
      if (counted.length === 0) return;
      const since = new Date(Math.min(...counted.map((row) => row.since.getTime()))).toISOString();
      const causes = counted.map(({ cause, count }) => ({ cause, count }));
      await ledger.appendIn(
        tx,
        { workspaceId },
        { type: 'webhook.counted', data: { since, causes }, parts: {} },
      );
    });
  }

  async function enterAllCounts(): Promise<void> {
    const waiting = await prisma.webhookRejection.groupBy({ by: 'workspaceId' });
    for (const { workspaceId } of waiting) await enterCounts(workspaceId);
  }

  let entering = Promise.resolve();
  const timer = setInterval(() => {
    entering = entering
      .then(enterAllCounts)
      .catch((err: unknown) => logger.error({ err }, 'Rejected calls could not be entered'));
  }, HOUR_MS);

  function stop(): Promise<void> {
    clearInterval(timer);
    return entering;
  }
  return { record, enterCounts, stop };
}
