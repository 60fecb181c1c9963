import type { Prisma } from '@council/db';
import { newId } from '../access/tokens';
import type { Ledger } from '../audit/ledger';

/** With its first admin, and the first entry of its ledger. */
export async function createWorkspace(
  tx: Prisma.TransactionClient,
  ledger: Ledger,
  { adminId, ...fields }: { adminId: string; name: string; id?: string; sample?: boolean },
) {
  const workspace = await tx.workspace.create({
    data: { id: newId(), ...fields, memberships: { create: { personId: adminId, role: 'admin' } } },
  });
  await ledger.appendIn(
    tx,
    { workspaceId: workspace.id, by: adminId },
    { type: 'workspace.created', data: {}, parts: { name: workspace.name } },
  );
  return workspace;
}
