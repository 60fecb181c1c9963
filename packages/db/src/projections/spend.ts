import type { SessionState } from '@council/engine';
import type { Prisma } from '../generated/client';

/** YYYY-MM, in UTC. */
export const monthOf = (moment: Date): string => moment.toISOString().slice(0, 7);

/** A call belongs to the month in which it started, since that month's cap let it through. */
function spendRows({ id: sessionId, turns }: SessionState) {
  const rows = new Map<string, Prisma.SessionSpendCreateManyInput & { cost: number }>();
  for (const { holder, calls } of turns) {
    if (holder.kind !== 'model') continue;
    const { model } = holder;
    for (const { startedAt, reserved, end } of calls) {
      const month = monthOf(new Date(startedAt));
      const key = `${month} ${model}`;
      const row = rows.get(key) ?? { sessionId, month, model, calls: 0, unpriced: 0, cost: 0 };
      const cost = end ? end.cost : reserved;
      row.calls += 1;
      if (cost === null) row.unpriced += 1;
      else row.cost += cost;
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

export async function projectSpend(tx: Prisma.TransactionClient, state: SessionState) {
  await tx.sessionSpend.deleteMany({ where: { sessionId: state.id } });
  await tx.sessionSpend.createMany({ data: spendRows(state) });
}
