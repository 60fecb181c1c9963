import type { Prisma } from '@council/db';
import { DAY_MS, LIMITS, line } from '@council/engine';
import { z } from 'zod';
import { requireScopesWithin, scopesOf, WORKSPACE_ABILITIES } from '../access/policy';
import { inWorkspace, router } from '../access/procedures';
import { hashToken, Id, newId, newToken } from '../access/tokens';
import { Denial } from '../server/errors';
import { lockWorkspace } from '../workspaces/lock';
import { DOCUMENT_PATH, MCP_PATH, REST_PATH } from './paths';
import { Scope } from './scopes';

const LIMIT = { tokens: 20, days: 365 };
/** So that a person, or a scanner for leaked secrets, knows one on sight. */
const PREFIX = 'council_api_';

interface Member {
  workspaceId: string;
  personId: string;
}

const WITH_OWNER = { owner: { select: { role: true, person: { select: { name: true } } } } };

/** A member's role, and the tokens that they may see and revoke: their own, or as an admin everyone's. */
async function standingOf(prisma: Prisma.TransactionClient, member: Member) {
  const { role } = await prisma.membership.findFirstOrThrow({ where: member });
  const { workspaceId } = member;
  return { role, inReach: WORKSPACE_ABILITIES[role].manage ? { workspaceId } : member };
}

/** Behind the cookie like every other router, which is why a token cannot manage tokens. */
export const apiTokensRouter = router({
  list: inWorkspace('read', {}).query(async ({ ctx: { prisma, site, personId }, input }) => {
    const { role, inReach } = await standingOf(prisma, { ...input, personId });
    const rows = await prisma.apiToken.findMany({
      where: inReach,
      select: {
        id: true,
        personId: true,
        name: true,
        ending: true,
        scopes: true,
        expiresAt: true,
        lastUsedAt: true,
        ...WITH_OWNER,
      },
      orderBy: { createdAt: 'desc' },
    });
    return {
      urls: {
        rest: site.link(REST_PATH),
        document: site.link(REST_PATH + DOCUMENT_PATH),
        mcp: site.link(MCP_PATH),
      },
      grantable: scopesOf(role),
      tokens: rows.map(({ owner, scopes, ...token }) => ({
        ...token,
        owner: owner.person.name,
        isExpired: token.expiresAt !== null && token.expiresAt <= new Date(),
        scopes: Scope.array()
          .parse(scopes)
          .map((scope) => ({ scope, works: scopesOf(owner.role).includes(scope) })),
      })),
    };
  }),

  /** The token is given this once. With null for `validDays`, it lasts until it is revoked. */
  create: inWorkspace('read', {
    name: line(LIMITS.name),
    scopes: z.array(Scope).min(1, { error: 'must have at least one' }),
    validDays: z.int().min(1).max(LIMIT.days).nullable(),
  }).mutation(async ({ ctx, input: { workspaceId, name, validDays, ...input } }) => {
    const { prisma, ledger, personId } = ctx;
    await ctx.limits.spend('command', personId);
    const member = { workspaceId, personId };
    const [id, token] = [newId(), PREFIX + newToken()];
    const ending = token.slice(-4);
    const scopes = Scope.options.filter((scope) => input.scopes.includes(scope));
    const expiresAt = validDays === null ? null : new Date(Date.now() + validDays * DAY_MS);

    await prisma.$transaction(async (tx) => {
      await lockWorkspace(tx, workspaceId);
      requireScopesWithin((await standingOf(tx, member)).role, scopes);
      if ((await tx.apiToken.count({ where: member })) >= LIMIT.tokens) {
        const message = `You can have ${LIMIT.tokens} tokens in a workspace. Revoke one first.`;
        throw new Denial('limit-reached', message);
      }
      await tx.apiToken.create({
        data: { ...member, id, name, tokenHash: hashToken(token), ending, scopes, expiresAt },
      });
      const data = { ending, scopes, expiresAt: expiresAt && expiresAt.toISOString() };
      await ledger.appendIn(
        tx,
        { workspaceId, by: personId },
        { type: 'api-token.created', data, parts: { name } },
      );
    });
    return { id, token };
  }),

  revoke: inWorkspace('read', { id: Id }).mutation(
    ({ ctx: { prisma, ledger, personId: by }, input: { workspaceId, id } }) =>
      prisma.$transaction(async (tx) => {
        await lockWorkspace(tx, workspaceId);
        const { inReach } = await standingOf(tx, { workspaceId, personId: by });
        const found = await tx.apiToken.findFirst({
          where: { id, ...inReach },
          include: WITH_OWNER,
        });
        if (!found) return;
        await tx.apiToken.delete({ where: { id } });
        const { ending, personId, name, owner } = found;
        const parts = { name, owner: owner.person.name };
        await ledger.appendIn(
          tx,
          { workspaceId, by },
          { type: 'api-token.revoked', data: { ending, personId }, parts },
        );
      }),
  ),
});
