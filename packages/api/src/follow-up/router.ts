import { inSession, inWorkspace, router } from '../access/procedures';
import { Id } from '../access/tokens';
import { reconveningOf, requireReconvenable } from './reconvening';

export const followUpRouter = router({
  reconvening: inWorkspace('convene', { supersedes: Id }).query(async ({ ctx, input }) =>
    reconveningOf(await requireReconvenable(ctx, input.workspaceId, input.supersedes)),
  ),

  /** Those of the sessions before and after this one that still exist. A guest is told of none. */
  linked: inSession('read', {}).query(async ({ ctx: { prisma, access } }) => {
    const { workspaceId, session } = access;
    if (!workspaceId) return null;
    const ids = [session.supersedes ?? [], session.successors.map(({ sessionId }) => sessionId)];
    return prisma.sessionSummary.findMany({
      where: { id: { in: ids.flat() }, stream: { workspaceId } },
      select: { id: true, question: true, status: true, label: true },
    });
  }),
});
