import { inWorkspace, router } from '../access/procedures';
import { setsInForce } from './saved-sets';

export const rulesRouter = router({
  list: inWorkspace('read', {}).query(async ({ ctx, input }) => ({
    sets: await setsInForce(ctx.prisma, input.workspaceId),
    readingTokens: ctx.config.readingTokens,
  })),
});
