import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { openDatabase } from '@council/db';
import type { Logger } from 'pino';
import { z } from 'zod';
import { issueSetupToken } from '../accounts/first-admin';
import type { Cluster } from '../nodes/cluster';
import { joinCluster } from '../nodes/join';
import { createLogger } from '../operating/logger';
import { BadSetting, type Config } from './config';
import type { Pages } from './routes';
import { serve } from './serve';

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

  let cluster: Cluster | undefined;
  const release = async () => {
    await cluster?.leave();
    await database.close();
  };

  try {
    cluster = await joinCluster(config, logger);
    const setupToken = await issueSetupToken(database.prisma);
    const http = createServer();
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
