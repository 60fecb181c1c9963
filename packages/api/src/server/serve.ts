import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createSessionLog, type PrismaClient } from '@council/db';
import { createSigner } from '@council/engine';
import type { Logger } from 'pino';
import { createTurns } from '../access/in-turn';
import { createRateLimits } from '../access/rate-limits';
import { createSite } from '../access/site';
import { watchSignIns } from '../accounts/cookie';
import { createLedger } from '../audit/ledger';
import type { Cluster } from '../nodes/cluster';
import { trackRequests } from '../operating/finish-requests';
import { createMetrics } from '../operating/metrics';
import { watchSessions } from '../operating/watch-sessions';
import { queueNews, tellingOfNews } from '../outgoing/queue';
import { startSender } from '../outgoing/sender';
import { createBroadcast } from '../rooms/broadcast';
import { channel, putOut } from '../rooms/channels';
import { serveRooms } from '../rooms/serve-rooms';
import { createWhereabouts } from '../rooms/whereabouts';
import { enterChecks } from '../rules/enter-checks';
import { createDriver } from '../sessions/drive';
import { startIndexing } from '../sessions/indexing';
import { startSweeping } from '../sessions/sweep';
import { startRecordingRejections } from '../webhook/rejections';
import type { Config } from './config';
import { createRoutes, type Pages } from './routes';
import type { Services } from './services';
import { limitSlowClients } from './slow-clients';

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
    cluster,
    pages,
    logger,
  }: { config: Config; prisma: PrismaClient; cluster: Cluster; pages?: Pages; logger: Logger },
) {
  const { io, jobs, peers, health } = cluster;
  const signer = createSigner(config.keys.signing);
  const ledger = createLedger(prisma, signer);
  const metrics = createMetrics(() => io.sockets.sockets.size);
  const site = createSite(config, port);
  const stored = createSessionLog(prisma, async (tx, append) => {
    await queueNews(tx, append);
    await enterChecks(ledger)(tx, append);
  });
  const sender = startSender({ config, site, prisma, log: stored, signer, ledger, logger });
  const indexing = startIndexing(tellingOfNews(stored, sender.wake), { prisma, logger });
  const log = watchSessions(indexing.log, metrics, logger);
  const broadcast = createBroadcast(io, peers);
  const driver = createDriver({ config, prisma, log, signer, logger }, cluster, broadcast);

  const services: Services = {
    config,
    site,
    prisma,
    log,
    signer,
    ledger,
    rejections: startRecordingRejections(prisma, ledger, logger),
    sender,
    driver,
    health,
    metrics,
    logger,
    limits: createRateLimits(cluster.createLimiter),
    inTurn: createTurns(),
    peers,
    whereabouts: createWhereabouts(io, peers, driver),
    isStopping: () => !http.listening,
    disconnect: (personId) => putOut(io, channel.person(personId)),
    closeRoom(sessionId) {
      driver.forget(sessionId);
      peers.tell('deleted', sessionId);
      putOut(io, channel.session(sessionId));
    },
  };
  const hangUp = trackConnections(http);
  const finishRequests = trackRequests(http, logger);
  limitSlowClients(http);
  http.on('request', createRoutes(services, pages));
  // Socket.IO wraps the listeners that it finds, so it goes on last.
  io.attach(http);
  const rooms = serveRooms(io, services);
  const sweeping = startSweeping(services);
  const signIns = watchSignIns(services);

  async function stop(): Promise<void> {
    await Promise.all([finishRequests(config.shutdownMs), jobs.drain(config.shutdownMs)]);
    driver.stop();
    await rooms.stop();
    await sweeping.stop();
    await signIns.stop();
    await services.rejections.stop();
    await sender.stop();
    await jobs.close();
    await indexing.stop();
    const closed = io.close();
    hangUp();
    await closed;
  }
  return { site, stop };
}
