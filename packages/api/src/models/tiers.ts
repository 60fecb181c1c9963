import { PROVIDER_NAMES, Refusal, TIERS, Tiers } from '@council/engine';
import {
  modelsOnHand,
  modelsToFill,
  reachableTiers,
  unreachableTiers,
  type Cast,
  type Connections,
  type ModelsOnHand,
} from '@council/providers';
import type { Services } from '../server/services';
import { connectionsOf } from './workspace-models';

type Store = Pick<Services, 'prisma' | 'config'>;

async function chosenTiers({ prisma }: Store, workspaceId: string): Promise<Tiers> {
  const rows = await prisma.modelTier.findMany({ where: { workspaceId } });
  return Tiers.parse(Object.fromEntries(rows.map(({ tier, model }) => [tier, model])));
}

/**
 * A workspace's default models and the tiers in force: its admins' choices, then the environment's,
 * then the providers' own. A choice whose provider is not set up is passed over. Given a council,
 * it asks an endpoint for its models only if that council needs them.
 */
export async function modelsOnHandIn(
  store: Store,
  workspaceId: string,
  council?: Cast,
): Promise<ModelsOnHand> {
  const connections = await connectionsOf(store, workspaceId);
  const chosen = {
    ...reachableTiers(store.config.tiers, connections),
    ...reachableTiers(await chosenTiers(store, workspaceId), connections),
  };
  return council ? modelsToFill(council, connections, chosen) : modelsOnHand(connections, chosen);
}

/** For each tier: what the admins chose, whether that can be used, and what stands without it. */
export async function tierSettings(store: Store, workspaceId: string) {
  const connections = await connectionsOf(store, workspaceId);
  const chosen = await chosenTiers(store, workspaceId);
  const reachable = reachableTiers(chosen, connections);
  const { tiers } = await modelsOnHand(
    connections,
    reachableTiers(store.config.tiers, connections),
  );
  return TIERS.map((tier) => ({
    tier,
    chosen: chosen[tier],
    isPassedOver: chosen[tier] !== reachable[tier],
    fallback: tiers[tier],
  }));
}

/** Replaces all three choices. A tier that is left out goes back to its default. */
export async function saveTiers(store: Store, workspaceId: string, tiers: Tiers): Promise<void> {
  requireReachable(tiers, await connectionsOf(store, workspaceId));
  const { prisma } = store;
  await prisma.$transaction(
    TIERS.map((tier) => {
      const model = tiers[tier];
      const key = { workspaceId, tier };
      return model
        ? prisma.modelTier.upsert({
            where: { workspaceId_tier: key },
            create: { ...key, model },
            update: { model },
          })
        : prisma.modelTier.deleteMany({ where: key });
    }),
  );
}

function requireReachable(tiers: Tiers, connections: Connections): void {
  const problems = unreachableTiers(tiers, connections).map(({ tier, provider }) => ({
    field: `tiers.${tier}`,
    message: `needs a provider that is not set up: ${PROVIDER_NAMES[provider]}`,
  }));
  if (problems.length > 0) throw Refusal.badInput(...problems);
}
