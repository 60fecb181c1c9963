import { deleteSession } from '@council/db';
import { requireEnded, SignedHead } from '@council/engine';
import type { Services } from '../server/services';

/** The ledger keeps that it was done and the log's last hash, and none of the session's words. */
export async function deleteOnTheRecord(
  { prisma, driver, ledger, closeRoom }: Services,
  { sessionId, by, reason }: { sessionId: string; by: string; reason: string },
): Promise<void> {
  requireEnded(await driver.state(sessionId), 'deleted');
  await prisma.$transaction(async (tx) => {
    const { workspaceId, head } = await tx.stream.findUniqueOrThrow({ where: { id: sessionId } });
    const { length, hash } = SignedHead.parse(head);
    await deleteSession(tx, sessionId);
    await ledger.appendIn(
      tx,
      { workspaceId, by },
      { type: 'session.deleted', data: { sessionId, length, hash }, parts: { reason } },
    );
  });
  closeRoom(sessionId);
}
