import type { PrismaClient } from '@council/db';
import { dayOf } from '@council/engine';
import type { Request } from 'express';
import { hashToken } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

/** A busy token is not worth a write for each request. */
const LAST_USED_STEP_MS = 60_000;

/** A working token, with its owner as they stand now. */
export type Bearer = Awaited<ReturnType<typeof findBearer>>;

export async function findBearer(prisma: PrismaClient, tokenHash: string) {
  const named = { select: { id: true, name: true } };
  const token = await prisma.apiToken.findUnique({
    where: { tokenHash },
    include: { owner: { select: { role: true, person: named, workspace: named } } },
  });
  if (!token) {
    throw new Denial(
      'wrong-token',
      'This API token is wrong or was revoked. Make one under Settings > API tokens.',
    );
  }
  if (token.expiresAt && token.expiresAt <= new Date()) {
    const day = dayOf(token.expiresAt.toISOString());
    throw new Denial('token-expired', `This API token expired on ${day}. Make a new one.`);
  }
  return token;
}

/** Who sent this request, by its Authorization header alone. It counts against the token's rate. */
export async function authenticate({ prisma, limits }: Services, request: Request) {
  const [, token] = /^bearer +(\S+)$/i.exec(request.get('authorization') ?? '') ?? [];
  if (!token) throw new Denial('no-token', 'Send an API token as “Authorization: Bearer TOKEN”.');
  const bearer = await findBearer(prisma, hashToken(token));
  await limits.spend('api', bearer.id);

  const now = new Date();
  if (now.getTime() - (bearer.lastUsedAt?.getTime() ?? 0) >= LAST_USED_STEP_MS) {
    await prisma.apiToken.updateMany({ where: { id: bearer.id }, data: { lastUsedAt: now } });
  }
  return bearer;
}
