import type { SessionState } from '@council/engine';
import type { Prisma } from '../generated/client';

/** A decision's actions, and then its review, which falls to whoever signed. */
export async function projectCommitments(tx: Prisma.TransactionClient, state: SessionState) {
  const { id: sessionId, actions, decision, ending } = state;
  const commitments = [
    ...actions.map(({ ownerId, due, text }) => ({ personId: ownerId, due, action: text })),
    ...(decision && ending?.by ? [{ personId: ending.by, due: decision.reviewDate }] : []),
  ];
  await tx.commitment.deleteMany({ where: { sessionId } });
  await tx.commitment.createMany({
    data: commitments.map((commitment, place) => ({ sessionId, place, ...commitment })),
  });
}
