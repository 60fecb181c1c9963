import { OverMonthlyCap } from '@council/engine';
import { z } from 'zod';
import { Prisma } from './generated/client';
import { monthOf } from './projections/spend';

const Count = z.coerce.number().int();
/** The cost is in millionths of a dollar, over the calls whose price is known. */
const ModelSpend = z.object({ model: z.string(), calls: Count, unpriced: Count, cost: Count });
const Cap = z.object({ workspaceId: z.string(), amount: Count });

/** A workspace's calls, in sessions and in tests, in the month that holds this moment. */
export async function spendByModel(
  prisma: Prisma.TransactionClient,
  workspaceId: string,
  moment: Date,
) {
  const month = monthOf(moment.toISOString());
  const start = `${month}-01T00:00:00Z`;
  const rows = await prisma.$queryRaw`
    SELECT model, sum(calls) AS calls, sum(unpriced) AS unpriced, sum(cost) AS cost
    FROM (
      SELECT model, calls, unpriced, cost
      FROM session_spend JOIN streams ON streams.id = session_id
      WHERE workspace_id = ${workspaceId} AND month = ${month}
      UNION ALL
      SELECT model, calls, unpriced, cost
      FROM deleted_spend WHERE workspace_id = ${workspaceId} AND month = ${month}
      UNION ALL
      SELECT model, 1, (cost IS NULL)::int, coalesce(cost, 0)
      FROM model_checks
      WHERE workspace_id = ${workspaceId}
        AND at >= ${start}::timestamptz AND at < ${start}::timestamptz + interval '1 month'
    ) AS spend
    GROUP BY model`;
  return z.array(ModelSpend).parse(rows);
}

/**
 * Throws `OverMonthlyCap` if what this transaction has reserved takes the month past its cap. The
 * cap's row stays locked until the transaction ends, so a rival's sum includes this one's.
 */
export async function requireWithinCap(
  tx: Prisma.TransactionClient,
  spender: { workspaceId: string } | { sessionId: string },
  moment: Date,
): Promise<void> {
  const workspace =
    'workspaceId' in spender
      ? Prisma.sql`${spender.workspaceId}`
      : Prisma.sql`(SELECT workspace_id FROM streams WHERE id = ${spender.sessionId})`;
  const rows = await tx.$queryRaw`
    SELECT workspace_id AS "workspaceId", amount FROM monthly_caps
    WHERE workspace_id = ${workspace} FOR UPDATE`;
  const [cap] = z.array(Cap).parse(rows);
  if (!cap) return;

  const spend = await spendByModel(tx, cap.workspaceId, moment);
  if (spend.reduce((total, { cost }) => total + cost, 0) > cap.amount) {
    throw new OverMonthlyCap('This call could take the workspace past its monthly cap.');
  }
}
