import type { Model, ModelName } from '@council/engine';
import { atPrice, openModel } from '@council/providers';
import type { Services } from '../server/services';
import { connectionsOf } from './connections';

/** Opens models through a workspace's connections, at its admins' prices where they set any. */
export async function modelsOf(
  services: Pick<Services, 'prisma' | 'config'>,
  workspaceId: string,
): Promise<(name: ModelName) => Model> {
  const connections = await connectionsOf(services, workspaceId);
  const prices = await services.prisma.modelPrice.findMany({ where: { workspaceId } });
  return (name) => {
    const model = openModel(name, connections);
    const price = prices.find((row) => row.model === name);
    return price ? atPrice(model, price) : model;
  };
}
