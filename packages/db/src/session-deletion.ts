import type { Prisma } from './generated/client';

/** Removes a session's log and all that hangs on it. Only its spend stays, so that deleting frees no cap. */
export async function deleteSession(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO deleted_spend (workspace_id, month, model, calls, unpriced, cost)
    SELECT workspace_id, month, model, calls, unpriced, cost
    FROM session_spend JOIN streams ON streams.id = session_id WHERE session_id = ${id}
    ON CONFLICT (workspace_id, month, model) DO UPDATE SET
      calls = deleted_spend.calls + excluded.calls,
      unpriced = deleted_spend.unpriced + excluded.unpriced,
      cost = deleted_spend.cost + excluded.cost`;

  const passes = await tx.guestPass.findMany({ where: { sessionId: id } });
  await tx.stream.delete({ where: { id } });
  await tx.convening.deleteMany({ where: { sessionId: id } });
  await tx.person.deleteMany({
    where: {
      id: { in: passes.map(({ personId }) => personId) },
      email: null,
      guestPasses: { none: {} },
    },
  });
}
