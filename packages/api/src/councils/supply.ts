import type { Supply } from '@council/engine';
import type { Cast } from '@council/providers';
import { modelsOnHandIn } from '../models/tiers';
import { setsInForce } from '../rules/saved-sets';
import type { Services } from '../server/services';

/** All that a workspace has for seating a council. */
export async function supplyIn(
  store: Pick<Services, 'prisma' | 'config'>,
  workspaceId: string,
  council?: Cast,
): Promise<Supply> {
  const { defaultSettings, readingTokens } = store.config;
  return {
    ...(await modelsOnHandIn(store, workspaceId, council)),
    ruleSets: await setsInForce(store.prisma, workspaceId),
    defaultSettings,
    readingTokens,
  };
}
