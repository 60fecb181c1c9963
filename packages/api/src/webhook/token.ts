import type { PrismaClient } from '@council/db';
import { hashToken, newToken } from '../access/tokens';
import type { Origin } from '../audit/ledger';
import type { Choice } from '../councils/choices';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { lockWorkspace } from '../workspaces/lock';

/** A token names its workspace, so that a call with a wrong or revoked one still has a ledger to go in. */
const TOKEN = /^council_(?<workspaceId>[\da-z]{1,64})_/i;

/** Gives the token, which is never to be had again. Any earlier one stops working. */
export async function issueToken(
  { prisma, ledger }: Services,
  origin: Origin,
  council: Choice,
): Promise<string> {
  const { workspaceId } = origin;
  const token = `council_${workspaceId}_${newToken()}`;
  const ending = token.slice(-4);
  const row = {
    workspaceId,
    tokenHash: hashToken(token),
    tokenEnding: ending,
    issuedAt: new Date(),
    councilId: council.id,
  };
  await prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const before = await tx.webhook.findUnique({ where: { workspaceId } });
    await tx.webhook.upsert({ where: { workspaceId }, create: row, update: row });
    await ledger.appendIn(tx, origin, {
      type: 'token.issued',
      data: { ending, replaces: before?.tokenEnding },
      parts: { council: council.name },
    });
  });
  return token;
}

export function revokeToken({ prisma, ledger }: Services, origin: Origin): Promise<void> {
  const { workspaceId } = origin;
  return prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const before = await tx.webhook.findUnique({ where: { workspaceId } });
    if (!before) return;
    await tx.webhook.delete({ where: { workspaceId } });
    await ledger.appendIn(tx, origin, {
      type: 'token.revoked',
      data: { ending: before.tokenEnding },
      parts: {},
    });
  });
}

export function setDefaultCouncil(
  { prisma, ledger }: Services,
  origin: Origin,
  { id, name }: Choice,
): Promise<void> {
  const { workspaceId } = origin;
  return prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const before = await tx.webhook.findUnique({ where: { workspaceId } });
    if (!before) throw new Denial('not-found', 'This workspace has no token. Make one first.');
    if (before.councilId === id) return;
    await tx.webhook.update({ where: { workspaceId }, data: { councilId: id } });
    await ledger.appendIn(tx, origin, {
      type: 'token.council-changed',
      data: {},
      parts: { council: name },
    });
  });
}

/** The workspace that a token names, if there is one, and whether the token is that workspace's. */
export async function checkToken(prisma: PrismaClient, token: string) {
  const id = TOKEN.exec(token)?.groups?.workspaceId;
  const workspace =
    id && (await prisma.workspace.findUnique({ where: { id }, include: { webhook: true } }));
  if (!workspace) return undefined;
  return { workspaceId: workspace.id, isRight: workspace.webhook?.tokenHash === hashToken(token) };
}
