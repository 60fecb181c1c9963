import { LIMITS, ModelName, typedDollars } from '@council/engine';
import { inWorkspace, router } from '../access/procedures';
import { overviewOf } from './overview';
import { releaseHeldCalls } from './release';

const Cap = typedDollars({ most: LIMITS.capDollars, decimals: 2 });
/** For a million tokens. */
const Rate = typedDollars({ most: 1_000, decimals: 6 });

export const costsRouter = router({
  overview: inWorkspace('manage', {}).query(({ ctx, input }) =>
    overviewOf(ctx, input.workspaceId, new Date()),
  ),

  /** Null lifts the cap. */
  setCap: inWorkspace('manage', { cap: Cap.nullable() }).mutation(
    async ({ ctx, input: { workspaceId, cap: amount } }) => {
      const { monthlyCap } = ctx.prisma;
      const where = { workspaceId };
      await (amount === null
        ? monthlyCap.deleteMany({ where })
        : monthlyCap.upsert({ where, create: { workspaceId, amount }, update: { amount } }));
      await releaseHeldCalls(ctx, workspaceId);
    },
  ),

  setPrice: inWorkspace('manage', { model: ModelName, input: Rate, output: Rate }).mutation(
    async ({ ctx, input: price }) => {
      const { workspaceId, model } = price;
      const where = { workspaceId_model: { workspaceId, model } };
      await ctx.prisma.modelPrice.upsert({ where, create: price, update: price });
      await releaseHeldCalls(ctx, workspaceId);
    },
  ),

  clearPrice: inWorkspace('manage', { model: ModelName }).mutation(
    async ({ ctx, input: { workspaceId, model } }) => {
      await ctx.prisma.modelPrice.deleteMany({ where: { workspaceId, model } });
      await releaseHeldCalls(ctx, workspaceId);
    },
  ),
});
