import { randomBytes } from 'node:crypto';
import { outlast, patientLog } from '@council/db';
import { Driver, type Broadcast } from '@council/engine';
import { LRUCache } from 'lru-cache';
import { createFairQueue } from '../models/queue';
import { modelsOf } from '../models/workspace-models';
import type { Cluster } from '../nodes/cluster';
import type { Services } from '../server/services';

const REMEMBERED = 10_000;

/** The engine's driver, on this server's log, jobs and rooms and on each workspace's models. */
export function createDriver(
  services: Pick<Services, 'config' | 'prisma' | 'log' | 'signer' | 'logger'>,
  { jobs, slots, health, peers }: Cluster,
  broadcast: Broadcast,
): Driver {
  const { prisma, log, signer, logger } = services;
  const workspaces = new LRUCache<string, string>({
    max: REMEMBERED,
    fetchMethod: async (id) =>
      (await outlast(prisma, () => prisma.stream.findUniqueOrThrow({ where: { id } }))).workspaceId,
  });
  const workspaceOf = (sessionId: string) => workspaces.forceFetch(sessionId);
  const queue = createFairQueue(slots);

  const driver = new Driver({
    log: patientLog(prisma, log),
    jobs,
    signer,
    broadcast,
    async openModel(name, id) {
      const workspaceId = await workspaceOf(id);
      return (await outlast(prisma, () => modelsOf(services, workspaceId)))(name);
    },
    queue: async ({ sessionId, ...turn }, calls) =>
      queue({ ...turn, workspaceId: await workspaceOf(sessionId) }, calls),
    health: {
      degrade: async (id, provider, until) =>
        health.degrade(await workspaceOf(id), provider, until),
      degraded: async (id) => health.degraded(await workspaceOf(id)),
    },
    now: () => new Date(),
    randomBytes,
  });

  // The moderator may have stopped, on another node, a model that this one is calling.
  peers.hear('stored', (sessionId) => {
    if (!driver.busyIn.includes(sessionId)) return;
    driver
      .state(sessionId)
      .catch((err: unknown) => logger.error({ err }, 'A log could not be read'));
  });
  peers.hear('deleted', (sessionId) => driver.forget(sessionId));
  return driver;
}
