import { spendByModel } from '@council/db';
import { priceOf } from '@council/providers';
import { modelsOnHandIn } from '../models/tiers';
import { modelsOf } from '../models/workspace-models';
import type { Services } from '../server/services';

/** This month's spend and cap, and each model in use, dearest first. In millionths of a dollar. */
export async function overviewOf(services: Services, workspaceId: string, now: Date) {
  const { prisma } = services;
  const cap = await prisma.monthlyCap.findUnique({ where: { workspaceId } });
  const spend = await spendByModel(prisma, workspaceId, now);
  const priced = await prisma.modelPrice.findMany({ where: { workspaceId } });
  const { defaultModels, tiers } = await modelsOnHandIn(services, workspaceId);
  const open = await modelsOf(services, workspaceId);

  const names = new Set([
    ...[...spend, ...priced].map(({ model }) => model),
    ...defaultModels,
    ...Object.values(tiers),
  ]);
  const models = [...names]
    .map((model) => {
      const own = priced.find((row) => row.model === model);
      const { calls = 0, unpriced = 0, cost = 0 } = spend.find((row) => row.model === model) ?? {};
      const price = own ? { input: own.input, output: own.output } : priceOf(open(model));
      return { model, calls, unpriced, cost, price, isOwnPrice: own !== undefined };
    })
    .sort((a, b) => b.cost - a.cost || b.calls - a.calls || a.model.localeCompare(b.model));

  const total = (figure: 'calls' | 'unpriced' | 'cost') =>
    models.reduce((sum, model) => sum + model[figure], 0);
  return {
    asOf: now,
    cap: cap && Number(cap.amount),
    spend: { calls: total('calls'), unpriced: total('unpriced'), cost: total('cost') },
    models,
  };
}
