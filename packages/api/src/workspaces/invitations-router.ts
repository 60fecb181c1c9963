import { Role, type Prisma } from '@council/db';
import { DAY_MS, Refusal } from '@council/engine';
import { z } from 'zod';
import { forLinkHolder, inWorkspace, router } from '../access/procedures';
import { hashToken, Id, newId, newToken } from '../access/tokens';
import { Email, Name, NewPassword } from '../accounts/fields';
import { hashPassword } from '../accounts/passwords';
import { isInDomains } from '../accounts/sign-on/settings';
import { Denial } from '../server/errors';
import { stillOpen } from './invitations';

const VALID_DAYS = 7;

export const invitationsRouter = router({
  list: inWorkspace('manage', {}).query(({ ctx, input: { workspaceId } }) =>
    ctx.prisma.invitation.findMany({
      where: { workspaceId, ...stillOpen() },
      select: { id: true, email: true, role: true, expiresAt: true },
      orderBy: { expiresAt: 'asc' },
    }),
  ),

  /** Inviting the same email again replaces its link. */
  create: inWorkspace('manage', { email: Email, role: z.enum(Role) }).mutation(
    async ({
      ctx: { prisma, ledger, site, personId: by },
      input: { workspaceId, email, role },
    }) => {
      if (await prisma.membership.count({ where: { workspaceId, person: { email } } })) {
        throw Refusal.badInput({ field: 'email', message: 'is already in this workspace' });
      }
      const token = newToken();
      const expiresAt = new Date(Date.now() + VALID_DAYS * DAY_MS);
      const terms = { role, expiresAt, tokenHash: hashToken(token), invitedBy: by };
      await prisma.$transaction(async (tx) => {
        await tx.invitation.upsert({
          where: { workspaceId_email: { workspaceId, email } },
          create: { id: newId(), workspaceId, email, ...terms },
          update: terms,
        });
        await ledger.appendIn(
          tx,
          { workspaceId, by },
          { type: 'invitation.created', data: { role }, parts: { email } },
        );
      });
      return { email, link: site.link(`/invite/${token}`), validDays: VALID_DAYS };
    },
  ),

  revoke: inWorkspace('manage', { id: Id }).mutation(
    ({ ctx: { prisma, ledger, personId: by }, input: where }) =>
      prisma.$transaction(async (tx) => {
        const found = await tx.invitation.findFirst({ where });
        const { count } = await tx.invitation.deleteMany({ where });
        if (!found || count === 0) return;
        const { workspaceId, email } = found;
        await ledger.appendIn(
          tx,
          { workspaceId, by },
          { type: 'invitation.revoked', data: {}, parts: { email } },
        );
      }),
  ),

  read: forLinkHolder({}).query(async ({ ctx: { prisma, config }, input }) => {
    const { email, role, workspace } = await findInvitation(prisma, input.token);
    const account = await prisma.person.findUnique({ where: { email } });
    const signOn =
      config.signOn && isInDomains(config.signOn, email)
        ? {
            label: config.signOn.label,
            workspaceId: workspace.id,
            isOnlyWay: account?.passwordHash === null,
          }
        : undefined;
    return { email, role, workspaceName: workspace.name, hasAccount: account !== null, signOn };
  }),

  /** Makes the account, or adds the signed-in one: a link alone never opens an existing account. */
  accept: forLinkHolder({
    account: z.strictObject({ name: Name, password: NewPassword }).optional(),
  }).mutation(async ({ ctx, input: { token, account } }) => {
    const passwordHash = account && (await hashPassword(account.password));
    return ctx.prisma.$transaction(async (tx) => {
      const { id, workspaceId, email, role } = await findInvitation(tx, token);
      const used = await tx.invitation.deleteMany({ where: { id } });
      if (used.count === 0) throw expired();

      const existing = await tx.person.findUnique({ where: { email } });
      if (existing && existing.id !== ctx.personId) {
        throw new Denial('signed-out', `Sign in as ${email} to accept this invitation.`);
      }
      if (!existing && !account)
        throw Refusal.badInput({ field: 'account', message: 'is required' });

      const personId = existing?.id ?? newId();
      if (!existing && account) {
        await tx.person.create({
          data: { id: personId, name: account.name, email, passwordHash },
        });
      }
      await tx.membership.create({ data: { workspaceId, personId, role } });
      await ctx.ledger.appendIn(
        tx,
        { workspaceId, by: personId },
        { type: 'member.joined', data: { role }, parts: { email } },
      );
      return { workspaceId };
    });
  }),
});

const expired = () =>
  new Denial(
    'link-expired',
    'This invitation has been used, revoked or has expired. Ask for a new one.',
  );

async function findInvitation(prisma: Prisma.TransactionClient, token: string) {
  const invitation = await prisma.invitation.findUnique({
    where: { tokenHash: hashToken(token), ...stillOpen() },
    include: { workspace: true },
  });
  if (!invitation) throw expired();
  return invitation;
}
