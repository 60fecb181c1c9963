import { storeSession, type Prisma } from '@council/db';
import type { Append } from '@council/engine';
import { historyOf, teamOf } from '@council/sample';
import { newId } from '../access/tokens';
import type { Services } from '../server/services';
import { createWorkspace } from '../workspaces/create-workspace';

const sampleOf = async (tx: Prisma.TransactionClient, personId: string) =>
  (await tx.membership.findFirst({ where: { personId, workspace: { sample: true } } }))
    ?.workspaceId;

/** Gives the id of a workspace that holds a made-up team's year. It appears whole, or not at all. */
export async function createSample(services: Services, adminId: string): Promise<string> {
  const { prisma, signer, ledger } = services;
  const existing = await sampleOf(prisma, adminId);
  if (existing) return existing;

  // Held first, since a transaction keeps the embedded database from everyone else.
  const workspaceId = newId();
  const { name } = await prisma.person.findUniqueOrThrow({ where: { id: adminId } });
  const reader = { id: adminId, name, guest: false };
  const sessions: Append[] = [];
  for await (const held of historyOf({ workspaceId, signer, reader, today: new Date() })) {
    sessions.push(held);
  }

  return prisma.$transaction(async (tx) => {
    await tx.$queryRaw`SELECT id FROM people WHERE id = ${adminId} FOR NO KEY UPDATE`;
    const raced = await sampleOf(tx, adminId);
    if (raced) return raced;

    await createWorkspace(tx, ledger, { id: workspaceId, name: 'Sample', sample: true, adminId });
    // With no email and no pass, none of them can sign in.
    await tx.person.createMany({
      data: teamOf(workspaceId).map((one) => ({ id: one.id, name: one.name })),
    });
    for (const held of sessions) await storeSession(tx, workspaceId, held);
    return workspaceId;
  });
}
