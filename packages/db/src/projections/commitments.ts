import { reviewDue, type SessionState } from '@council/engine';
import type { Prisma } from '../generated/client';

/** A decision's open actions, each at its place in the list, then the review that its signer owes. */
export async function projectCommitments(tx: Prisma.TransactionClient, state: SessionState) {
  const { id: sessionId, actions, ending } = state;
  const open = actions.flatMap(({ ownerId, due, text, status }, place) =>
    status === 'open' ? { sessionId, place, personId: ownerId, due, action: text } : [],
  );
  const due = reviewDue(state);
  const review =
    due && ending?.by ? [{ sessionId, place: actions.length, personId: ending.by, due }] : [];
  await tx.commitment.deleteMany({ where: { sessionId } });
  await tx.commitment.createMany({ data: [...open, ...review] });
}
