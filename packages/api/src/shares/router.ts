import type { Prisma } from '@council/db';
import { ANYONE, DAY_MS, LIMITS, optionalText, readRecord, requireEnded } from '@council/engine';
import { z } from 'zod';
import { forLinkHolder, inSession, router } from '../access/procedures';
import { hashToken, Id, newId, newToken } from '../access/tokens';
import { Denial } from '../server/errors';
import { lockWorkspace } from '../workspaces/lock';

export const SHARE_PATH = '/share';

const LIMIT = { links: 20, days: 365 };

const live = (): Prisma.ShareLinkWhereInput => ({
  OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }],
});

/** A share link opens one record to whoever holds it. It signs nobody in, so it opens nothing else. */
export const sharesRouter = router({
  list: inSession('share', {}).query(async ({ ctx, input: { sessionId } }) => {
    const links = await ctx.prisma.shareLink.findMany({
      where: { sessionId, ...live() },
      include: { maker: { select: { person: { select: { name: true } } } } },
      orderBy: { createdAt: 'desc' },
    });
    return links.map(({ id, label, ending, expiresAt, maker }) => {
      return { id, label, ending, expiresAt, madeBy: maker.person.name };
    });
  }),

  /** The link is given this once. With null for `validDays`, it lasts until it is revoked. */
  create: inSession('share', {
    label: optionalText(LIMITS.name).default(''),
    validDays: z.int().min(1).max(LIMIT.days).nullable(),
  }).mutation(async ({ ctx, input: { sessionId, label, validDays } }) => {
    const { prisma, ledger, personId } = ctx;
    await ctx.limits.spend('command', personId);
    requireEnded(ctx.access.session, 'shared');
    const [id, token] = [newId(), newToken()];
    const ending = token.slice(-4);
    const expiresAt = validDays === null ? null : new Date(Date.now() + validDays * DAY_MS);

    await prisma.$transaction(async (tx) => {
      const { workspaceId } = await tx.stream.findUniqueOrThrow({ where: { id: sessionId } });
      await lockWorkspace(tx, workspaceId);
      if ((await tx.shareLink.count({ where: { sessionId, ...live() } })) >= LIMIT.links) {
        const message = `A record can have ${LIMIT.links} links at once. Revoke one first.`;
        throw new Denial('not-allowed', message);
      }
      const tokenHash = hashToken(token);
      await tx.shareLink.create({
        data: { id, sessionId, workspaceId, personId, tokenHash, ending, label, expiresAt },
      });
      const data = { sessionId, ending, expiresAt: expiresAt && expiresAt.toISOString() };
      await ledger.appendIn(
        tx,
        { workspaceId, by: personId },
        { type: 'share.created', data, parts: {} },
      );
    });
    return { id, link: ctx.site.link(`${SHARE_PATH}/${token}`) };
  }),

  revoke: inSession('share', { id: Id }).mutation(
    ({ ctx: { prisma, ledger, personId: by }, input: where }) =>
      prisma.$transaction(async (tx) => {
        const found = await tx.shareLink.findFirst({ where });
        const { count } = await tx.shareLink.deleteMany({ where });
        if (!found || count === 0) return;
        const { workspaceId, sessionId, ending } = found;
        await ledger.appendIn(
          tx,
          { workspaceId, by },
          { type: 'share.revoked', data: { sessionId, ending }, parts: {} },
        );
      }),
  ),

  read: forLinkHolder({}).query(async ({ ctx, input }) => {
    const link = await ctx.prisma.shareLink.findFirst({
      where: { tokenHash: hashToken(input.token), ...live() },
    });
    if (!link) {
      throw new Denial(
        'link-expired',
        'This link has expired or been revoked, or was cut short. Ask its sender for a new one.',
      );
    }
    const { log, state } = await readRecord(ctx, link.sessionId, ANYONE);
    // A conclusion can be taken up again to be signed, and the link must not follow that room live.
    if (!state.ending) {
      throw new Denial(
        'not-allowed',
        'This session has been reopened. The link will show its record again once it ends.',
      );
    }
    return { log, expiresAt: link.expiresAt };
  }),
});
