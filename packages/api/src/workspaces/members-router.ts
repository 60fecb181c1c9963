import { Role, type Prisma } from '@council/db';
import { z } from 'zod';
import { WORKSPACE_ABILITIES } from '../access/policy';
import { inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import type { Entry } from '../audit/entries';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { revokeInvitationsBy } from './invitations';
import { lockWorkspace } from './lock';

export const membersRouter = router({
  list: inWorkspace('read', {}).query(async ({ ctx, input: { workspaceId } }) => {
    const memberships = await ctx.prisma.membership.findMany({
      where: { workspaceId },
      include: { person: { select: { id: true, name: true, email: true } } },
      orderBy: { joinedAt: 'asc' },
    });
    return memberships.map(({ person, role }) => ({
      ...person,
      role,
      can: WORKSPACE_ABILITIES[role],
    }));
  }),

  setRole: inWorkspace('manage', { personId: Id, role: z.enum(Role) }).mutation(
    ({ ctx, input: { role: to, ...member } }) =>
      changeMember(ctx, member, async (tx, { role: from, name }) => {
        if (from === to) return [];
        const revoked = await revokeInvitationsBy(tx, member);
        await tx.membership.updateMany({ where: member, data: { role: to } });
        const { personId } = member;
        return [
          { type: 'member.role-changed', data: { personId, from, to }, parts: { name } },
          ...revoked,
        ];
      }),
  ),

  remove: inWorkspace('manage', { personId: Id }).mutation(({ ctx, input: member }) =>
    changeMember(ctx, member, async (tx, { role, name }) => {
      const { workspaceId, personId } = member;
      const revoked = await revokeInvitationsBy(tx, member);
      await tx.guestPass.deleteMany({ where: { personId, stream: { workspaceId } } });
      await tx.membership.deleteMany({ where: member });
      return [{ type: 'member.removed', data: { personId, role }, parts: { name } }, ...revoked];
    }),
  ),
});

/** `change` gives the ledger's entries. */
async function changeMember(
  { prisma, ledger, disconnect, personId: by }: Services & { personId: string },
  member: { workspaceId: string; personId: string },
  change: (tx: Prisma.TransactionClient, before: { role: Role; name: string }) => Promise<Entry[]>,
): Promise<void> {
  const { workspaceId, personId } = member;
  await prisma.$transaction(async (tx) => {
    // Two admins demoting each other at once must not both succeed.
    await lockWorkspace(tx, workspaceId);
    const before = await tx.membership.findFirst({ where: member, include: { person: true } });
    if (!before) throw new Denial('not-found', 'That person is not in this workspace.');

    const entries = await change(tx, { role: before.role, name: before.person.name });
    if ((await tx.membership.count({ where: { workspaceId, role: 'admin' } })) === 0) {
      throw new Denial('not-allowed', 'A workspace needs an admin. Make someone else one first.');
    }
    for (const entry of entries) await ledger.appendIn(tx, { workspaceId, by }, entry);
  });
  disconnect(personId);
}
