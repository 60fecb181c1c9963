import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { openDatabase } from '@council/db';
import type { Logger } from 'pino';
import { z } from 'zod';
import { issueSetupToken } from '../accounts/first-admin';
import type { Cluster } from '../nodes/cluster';
import { joinCluster } from '../nodes/join';
import { createLogger } from '../operating/logger';
import { startChore } from './chore';
import { BadSetting, type Config } from './config';
import type { Pages } from './routes';
import { serve } from './serve';

const UPKEEP_MS = 60_000;
/**
 * Longer than proxies keep an idle connection. With Node's five seconds, one now and then sends a
 * request down a connection that is just being closed, and answers 502.
 */
const KEEP_ALIVE_MS = 125_000;

interface ServerOptions {
  config: Config;
  migrationsFolder: string;
  /** Serves whatever the API does not. */
  pages?: Pages;
  logger?: Logger;
}

export interface RunningServer {
  url: string;
  port: number;
  /** The one-time link that creates the first admin, until there is one. */
  setupLink?: string;
  close: () => Promise<void>;
}

/** Opens the database and serves pages, API and sockets on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { config, migrationsFolder, pages, logger = createLogger(config.logLevel) } = options;
  const database = await openDatabase({
    url: config.databaseUrl,
    claim: config.redisUrl ? 'shared' : 'sole',
    dataFolder: config.dataFolder,
    migrationsFolder,
    secretFingerprint: config.keys.fingerprint,
  });

  const upkeep = startChore(UPKEEP_MS, database.keepUp, (err) =>
    logger.warn({ err }, 'The database could not be tidied'),
  );

  let cluster: Cluster | undefined;
  const release = async () => {
    await cluster?.leave();
    await upkeep.stop();
    await database.close();
  };

  try {
    cluster = await joinCluster(config, logger);
    const setupToken = await issueSetupToken(database.prisma);
    const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
    const port = await listen(http, config);
    const { site, stop } = serve(http, port, {
      config,
      prisma: database.prisma,
      cluster,
      pages,
      logger,
    });
    return {
      url: site.origin,
      port,
      setupLink: setupToken && site.link(`/setup/${setupToken}`),
      close: () => stop().finally(release),
    };
  } catch (error) {
    await release();
    throw error;
  }
}

async function listen(http: Server, { host, port }: Config): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    throw new BadSetting(
      `Council cannot listen on port ${port} (${why}). Set another PORT or HOST.`,
    );
  }
  return z.object({ port: z.int() }).parse(http.address()).port;
}
