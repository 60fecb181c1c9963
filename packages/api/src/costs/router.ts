import { LIMITS, ModelName, typedDollars } from '@council/engine';
import { inWorkspace, router } from '../access/procedures';
import { overviewOf } from './overview';

const Cap = typedDollars({ most: LIMITS.capDollars, decimals: 2 });
/** For a million tokens. */
const Rate = typedDollars({ most: 1_000, decimals: 6 });

export const costsRouter = router({
  overview: inWorkspace('manage', {}).query(({ ctx, input }) =>
    overviewOf(ctx, input.workspaceId, new Date()),
  ),

  /** Null lifts the cap. */
  setCap: inWorkspace('manage', { cap: Cap.nullable() }).mutation(
    async ({ ctx: { prisma }, input: { workspaceId, cap: amount } }) => {
      const where = { workspaceId };
      await (amount === null
        ? prisma.monthlyCap.deleteMany({ where })
        : prisma.monthlyCap.upsert({ where, create: { workspaceId, amount }, update: { amount } }));
    },
  ),

  setPrice: inWorkspace('manage', { model: ModelName, input: Rate, output: Rate }).mutation(
    async ({ ctx: { prisma }, input: price }) => {
      const where = { workspaceId_model: { workspaceId: price.workspaceId, model: price.model } };
      await prisma.modelPrice.upsert({ where, create: price, update: price });
    },
  ),

  clearPrice: inWorkspace('manage', { model: ModelName }).mutation(
    async ({ ctx: { prisma }, input: { workspaceId, model } }) => {
      await prisma.modelPrice.deleteMany({ where: { workspaceId, model } });
    },
  ),
});
