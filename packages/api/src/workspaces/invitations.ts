import type { Prisma } from '@council/db';
import type { Entry } from '../audit/entries';

/** An invitation is only as good as its maker's standing. */
export const stillOpen = () =>
  ({
    expiresAt: { gt: new Date() },
    maker: { role: 'admin' },
  }) satisfies Prisma.InvitationWhereInput;

/** For an admin who is about to be one no longer. Gives the ledger's entries. */
export async function revokeInvitationsBy(
  tx: Prisma.TransactionClient,
  { workspaceId, personId }: { workspaceId: string; personId: string },
): Promise<Entry[]> {
  const where = { workspaceId, invitedBy: personId };
  const open = await tx.invitation.findMany({
    where: { ...where, ...stillOpen() },
    orderBy: { email: 'asc' },
  });
  await tx.invitation.deleteMany({ where });
  return open.map(({ email }) => ({ type: 'invitation.revoked', data: {}, parts: { email } }));
}
