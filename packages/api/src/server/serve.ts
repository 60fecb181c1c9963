import { randomBytes } from 'node:crypto';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createSessionLog, type PrismaClient } from '@council/db';
import { createInProcessJobs, createSigner, Driver } from '@council/engine';
import type { Logger } from 'pino';
import { createRateLimits } from '../access/rate-limits';
import { createSite } from '../access/site';
import { watchSignIns } from '../accounts/cookie';
import { createLedger } from '../audit/ledger';
import { createInProcessHealth } from '../models/health';
import { modelsOf } from '../models/workspace-models';
import { createBroadcast } from '../rooms/broadcast';
import { channel } from '../rooms/channels';
import { createRoomServer, serveRooms } from '../rooms/serve-rooms';
import { createWhereabouts } from '../rooms/whereabouts';
import { enterChecks } from '../rules/enter-checks';
import { startSweeping } from '../sessions/sweep';
import { startRecordingRejections } from '../webhook/rejections';
import type { Config } from './config';
import { createRoutes, type Pages } from './routes';
import type { Services } from './services';

/** Gives a function that ends every connection. Node's own leaves out those that were upgraded. */
function trackConnections(http: Server): () => void {
  const open = new Set<Socket>();
  http.on('connection', (socket) => {
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
  return () => open.forEach((socket) => socket.destroy());
}

/** Puts the routes, the rooms and the driver on a server that is already listening. */
export function serve(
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
  const signer = createSigner(config.keys.signing);
  const ledger = createLedger(prisma, signer);
  const log = createSessionLog(prisma, enterChecks(ledger));
  const jobs = createInProcessJobs((err, job) =>
    logger.error({ err, ...job }, 'A turn could not be run'),
  );
  const health = createInProcessHealth();
  const workspaceOf = async (id: string) =>
    (await prisma.stream.findUniqueOrThrow({ where: { id } })).workspaceId;
  const driver = new Driver({
    log,
    jobs,
    signer,
    broadcast: createBroadcast(io),
    openModel: async (name, id) =>
      (await modelsOf({ prisma, config }, await workspaceOf(id)))(name),
    health: {
      degrade: async (id, provider, until) =>
        health.degrade(await workspaceOf(id), provider, until),
      degraded: async (id) => health.degraded(await workspaceOf(id)),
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
    ledger,
    rejections: startRecordingRejections(prisma, ledger, logger),
    driver,
    health,
    logger,
    limits: createRateLimits(),
    whereabouts: createWhereabouts(io),
    disconnect: (personId) => io.in(channel.person(personId)).disconnectSockets(),
    closeRoom: (sessionId) => io.in(channel.session(sessionId)).disconnectSockets(),
  };
  const hangUp = trackConnections(http);
  http.on('request', createRoutes(services, pages));
  // Socket.IO wraps the listeners that it finds, so it goes on last.
  io.attach(http);
  const rooms = serveRooms(io, services);
  const sweeping = startSweeping(services);
  const signIns = watchSignIns(services);

  async function stop(): Promise<void> {
    rooms.stop();
    driver.stop();
    await sweeping.stop();
    await signIns.stop();
    await services.rejections.stop();
    await jobs.close();
    const closed = io.close();
    hangUp();
    await closed;
  }
  return { site, stop };
}
