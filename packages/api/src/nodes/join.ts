import type { Logger } from 'pino';
import { createRoomServer } from '../rooms/serve-rooms';
import type { Config } from '../server/config';
import { standAlone, type Cluster, type ClusterOptions } from './cluster';

export async function joinCluster(config: Config, logger: Logger): Promise<Cluster> {
  const { redisUrl: url, callsPerProvider, keys } = config;
  const options: ClusterOptions = {
    io: createRoomServer(),
    callsPerProvider,
    onJobError: (err, job) => logger.error({ err, ...job }, 'A turn could not be run'),
  };
  if (!url) return standAlone(options);

  // A node that stands alone never loads Redis's libraries.
  const { joinInRedis } = await import('./redis/join');
  return joinInRedis({ ...options, url, fingerprint: keys.fingerprint, logger });
}
