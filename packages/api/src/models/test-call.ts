import { requireWithinCap } from '@council/db';
import { OverMonthlyCap, Refusal, type ModelName } from '@council/engine';
import { checkModel, worstCostOfCheck, type ModelCheck } from '@council/providers';
import { newId } from '../access/tokens';
import type { Services } from '../server/services';
import { modelsOf } from './workspace-models';

/** Like a session's call, it counts its worst case against the month's cap until it has ended. */
export async function makeTestCall(
  services: Services,
  workspaceId: string,
  name: ModelName,
): Promise<ModelCheck> {
  const { prisma } = services;
  const model = (await modelsOf(services, workspaceId))(name);
  const id = newId();
  const at = new Date();
  const reserved = worstCostOfCheck(model);
  try {
    await prisma.$transaction(async (tx) => {
      await tx.modelCheck.create({
        data: { id, workspaceId, model: name, at, cost: reserved, inputTokens: 0, outputTokens: 0 },
      });
      if (reserved) await requireWithinCap(tx, { workspaceId }, at);
    });
  } catch (error) {
    if (!(error instanceof OverMonthlyCap)) throw error;
    throw new Refusal('limit-reached', `${error.message} Raise it in Settings > Costs.`);
  }

  const check = await checkModel(model);
  const { usage, cost, failure } = check;
  await prisma.modelCheck.update({
    where: { id },
    data: { cost, failure: failure?.cause, inputTokens: usage?.input, outputTokens: usage?.output },
  });
  return check;
}
