import type { PrismaClient } from '@council/db';
import { hashToken, newId, newToken } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { createWorkspace } from '../workspaces/create-workspace';
import { hashPassword } from './passwords';

/** A new token for the link that creates the first admin, or none once there is one. */
export async function issueSetupToken(prisma: PrismaClient): Promise<string | undefined> {
  if (await isSetUp(prisma)) return undefined;
  const token = newToken();
  await prisma.installation.updateMany({ data: { setupTokenHash: hashToken(token) } });
  return token;
}

export async function isSetUp(prisma: PrismaClient): Promise<boolean> {
  return (await prisma.workspace.findFirst({ select: { id: true } })) !== null;
}

const usedUp = () =>
  new Denial(
    'link-expired',
    'This set-up link has been used or replaced. Until there is an admin, each start of the server prints a new one.',
  );

export async function requireSetupToken(prisma: PrismaClient, token: string): Promise<void> {
  const found = await prisma.installation.count({ where: { setupTokenHash: hashToken(token) } });
  if (found === 0) throw usedUp();
}

interface FirstAdmin {
  token: string;
  name: string;
  email: string;
  password: string;
  workspaceName: string;
}

export async function createFirstAdmin({ prisma, ledger }: Services, given: FirstAdmin) {
  const { token, name, email, password, workspaceName } = given;
  const passwordHash = await hashPassword(password);
  return prisma.$transaction(async (tx) => {
    const used = await tx.installation.updateMany({
      where: { setupTokenHash: hashToken(token) },
      data: { setupTokenHash: null },
    });
    if (used.count === 0) throw usedUp();

    const admin = await tx.person.create({
      data: { id: newId(), name, email, passwordHash, passwordFromOperator: true },
    });
    const { id } = await createWorkspace(tx, ledger, { name: workspaceName, adminId: admin.id });
    return { workspaceId: id };
  });
}
