import { requireWorkspaceCreator } from '../access/policy';
import { exactly, forSignedIn, inWorkspace, router } from '../access/procedures';
import { Name } from '../accounts/fields';
import { createWorkspace } from './create-workspace';

export const workspacesRouter = router({
  create: forSignedIn
    .input(exactly({ name: Name }))
    .mutation(async ({ ctx: { prisma, ledger, personId }, input: { name } }) => {
      await requireWorkspaceCreator(prisma, personId);
      return prisma.$transaction((tx) => createWorkspace(tx, ledger, { name, adminId: personId }));
    }),

  rename: inWorkspace('manage', { name: Name }).mutation(({ ctx, input: { workspaceId, name } }) =>
    ctx.prisma.workspace.update({ where: { id: workspaceId }, data: { name } }),
  ),
});
