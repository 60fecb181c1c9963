import type { Prisma } from '@council/db';

/**
 * Makes changes that read before they write take turns, until `tx` ends. A plain FOR UPDATE would
 * also hold up every insert that refers to the workspace, and so could deadlock with its ledger.
 */
export async function lockWorkspace(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$queryRaw`SELECT id FROM workspaces WHERE id = ${id} FOR NO KEY UPDATE`;
}
