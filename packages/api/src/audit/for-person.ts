import type { Prisma } from '@council/db';
import type { Entry } from './entries';
import type { Ledger } from './ledger';

/** What befalls an account goes in the ledger of each of its workspaces, locked in one order. */
export async function enterForPerson(
  tx: Prisma.TransactionClient,
  ledger: Ledger,
  personId: string,
  entry: Entry,
): Promise<void> {
  const memberships = await tx.membership.findMany({
    where: { personId },
    orderBy: { workspaceId: 'asc' },
  });
  for (const { workspaceId } of memberships) await ledger.appendIn(tx, { workspaceId }, entry);
}
