import { z } from 'zod';
import { inWorkspace, router } from '../../access/procedures';

export const signOnRouter = router({
  /** Null on a server without single sign-on. */
  read: inWorkspace('manage', {}).query(async ({ ctx: { config, prisma }, input }) => {
    if (!config.signOn) return null;
    const where = { id: input.workspaceId };
    const { newcomerRole } = await prisma.workspace.findUniqueOrThrow({ where });
    return { domains: config.signOn.domains, newcomerRole };
  }),

  setNewcomerRole: inWorkspace('manage', {
    role: z.enum(['member', 'viewer']).nullable(),
  }).mutation(({ ctx: { prisma, ledger, personId: by }, input: { workspaceId, role } }) =>
    prisma.$transaction(async (tx) => {
      await tx.workspace.update({ where: { id: workspaceId }, data: { newcomerRole: role } });
      await ledger.appendIn(
        tx,
        { workspaceId, by },
        { type: 'workspace.newcomers-changed', data: { role }, parts: {} },
      );
    }),
  ),
});
