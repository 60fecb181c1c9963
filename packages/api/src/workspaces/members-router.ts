import { Role, type Prisma } from '@council/db';
import { z } from 'zod';
import { WORKSPACE_ABILITIES } from '../access/policy';
import { inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';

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
    ({ ctx, input: { role, ...member } }) =>
      changeMember(ctx, member, (tx) =>
        tx.membership.updateMany({ where: member, data: { role } }),
      ),
  ),

  remove: inWorkspace('manage', { personId: Id }).mutation(({ ctx, input: member }) =>
    changeMember(ctx, member, async (tx) => {
      const { workspaceId, personId } = member;
      await tx.guestPass.deleteMany({ where: { personId, stream: { workspaceId } } });
      return tx.membership.deleteMany({ where: member });
    }),
  ),
});

async function changeMember(
  { prisma, disconnect }: Services,
  { workspaceId, personId }: { workspaceId: string; personId: string },
  change: (tx: Prisma.TransactionClient) => Promise<{ count: number }>,
): Promise<void> {
  await prisma.$transaction(async (tx) => {
    // Two admins demoting each other at once must not both succeed.
    await tx.$queryRaw`SELECT id FROM workspaces WHERE id = ${workspaceId} FOR UPDATE`;
    const { count } = await change(tx);
    if (count === 0) throw new Denial('not-found', 'That person is not in this workspace.');
    if ((await tx.membership.count({ where: { workspaceId, role: 'admin' } })) === 0) {
      throw new Denial('not-allowed', 'A workspace needs an admin. Make someone else one first.');
    }
  });
  disconnect(personId);
}
