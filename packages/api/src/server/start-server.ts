import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { createSessionLog, openDatabase, type PrismaClient } from '@council/db';
import { createInProcessJobs, createSigner, Driver } from '@council/engine';
import { openModel } from '@council/providers';
import { pino, type Logger } from 'pino';
import { z } from 'zod';
import { createRateLimits } from '../access/rate-limits';
import { createSite } from '../access/site';
import { issueSetupToken } from '../accounts/first-admin';
import { connectionsOf } from '../models/connections';
import { createBroadcast } from '../rooms/broadcast';
import { channel } from '../rooms/channels';
import { createRoomServer, serveRooms } from '../rooms/serve-rooms';
import { startSweeping } from '../sessions/sweep';
import { BadSetting, type Config } from './config';
import { createRoutes, type Pages } from './routes';
import type { Services } from './services';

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
  const { config, migrationsFolder, pages, logger = pino() } = options;
  const database = await openDatabase({
    url: config.databaseUrl,
    dataFolder: config.dataFolder,
    migrationsFolder,
    secretFingerprint: config.keys.fingerprint,
  });

  try {
    const setupToken = await issueSetupToken(database.prisma);
    const http = createServer();
    const port = await listen(http, config);
    const { site, stop } = serve(http, port, { config, prisma: database.prisma, pages, logger });
    return {
      url: site.origin,
      port,
      setupLink: setupToken && site.link(`/setup/${setupToken}`),
      close: () => stop().finally(database.close),
    };
  } catch (error) {
    await database.close();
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

/** Gives a function that ends every connection. Node's own leaves out those that were upgraded. */
function trackConnections(http: Server): () => void {
  const open = new Set<Socket>();
  http.on('connection', (socket) => {
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
  return () => open.forEach((socket) => socket.destroy());
}

function serve(
  http: Server,
  port: number,
  {
    config,
    prisma,
    pages,
    logger,
  }: { config: Config; prisma: PrismaClient; pages?: Pages; logger: Logger },
) {
  const io = createRoomServer();
  const log = createSessionLog(prisma);
  const signer = createSigner(config.keys.signing);
  const jobs = createInProcessJobs((err, job) =>
    logger.error({ err, ...job }, 'A turn could not be run'),
  );
  const driver = new Driver({
    log,
    jobs,
    signer,
    broadcast: createBroadcast(io),
    async openModel(name, id) {
      const { workspaceId } = await prisma.stream.findUniqueOrThrow({ where: { id } });
      return openModel(name, await connectionsOf({ prisma, config }, workspaceId));
    },
    now: () => new Date(),
    randomBytes,
  });

  const site = createSite(config, port);
  const services: Services = {
    config,
    site,
    prisma,
    log,
    signer,
    driver,
    logger,
    limits: createRateLimits(),
    disconnect: (personId) => io.in(channel.person(personId)).disconnectSockets(),
  };
  const hangUp = trackConnections(http);
  http.on('request', createRoutes(services, pages));
  // Socket.IO wraps the listeners that it finds, so it goes on last.
  io.attach(http);
  const rooms = serveRooms(io, services);
  const sweeping = startSweeping(services);

  async function stop(): Promise<void> {
    rooms.stop();
    driver.stop();
    await sweeping.stop();
    await jobs.idle();
    const closed = io.close();
    hangUp();
    await closed;
  }
  return { site, stop };
}
