import {
  ANYONE,
  machineTurns,
  requireWithinShape,
  type Delta,
  type SessionState,
} from '@council/engine';
import { Server } from 'socket.io';
import { authoriseInSession, requireSignedIn } from '../access/policy';
import { InSession } from '../access/procedures';
import { identify } from '../accounts/cookie';
import { Denial, faultOf } from '../server/errors';
import { readInput } from '../server/input';
import type { Services } from '../server/services';
import { limitBacklog } from './backlog';
import { channel, socketsIn, type RoomServer, type RoomSocket } from './channels';
import { startHeartbeat } from './heartbeat';
import { createRollCall, enterRoom } from './presence';
import { Audience, SOCKET_PATH, SyncRequest, type SyncReply } from './wire';

/** Clients send only requests to catch up; their words go over HTTP. */
const MAX_MESSAGE_BYTES = 4_000;
/** Past this, a message is not even read: the socket closes with the code for "too big". */
const MAX_FRAME_BYTES = 64_000;
/** For one person in one room, on one node. Each may hold a copy of the log that is waiting to be read. */
const MAX_PAGES = 20;

export const Handshake = InSession.extend({ audience: Audience.default('person') });

export function createRoomServer(): RoomServer {
  return new Server({
    path: SOCKET_PATH,
    // Without long-polling, a browser always names its origin, and no request depends on the last.
    transports: ['websocket'],
    maxHttpBufferSize: MAX_FRAME_BYTES,
    serveClient: false,
    // Leaves Next time to take its own sockets in development. With `destroyUpgrade: false`, an
    // upgrade that nobody takes has no error listener, and ends the process when it breaks.
    destroyUpgradeTimeout: 60_000,
  });
}

export function serveRooms(io: RoomServer, services: Services) {
  const { logger, whereabouts } = services;
  const report = (error: unknown) => logger.error({ err: error }, 'A room could not be updated');
  const callRoll = createRollCall(io, whereabouts, report);

  io.engine.on('connection', limitBacklog);
  io.use((socket, next) => {
    admit(io, services, socket).then(
      () => next(),
      (error: unknown) => {
        const fault = faultOf(error, logger);
        next(Object.assign(new Error(fault.message), { data: fault }));
      },
    );
  });

  io.on('connection', (socket) => {
    const { sessionId, person, audience } = socket.data;
    void socket.join(channel.person(person.id));
    socket.on('disconnect', () => {
      if (audience === 'person') whereabouts.saw(sessionId, person.id);
      callRoll(sessionId);
    });
    socket.on('sync', (request, reply) => {
      // The types describe a well-behaved client, and this may not be one.
      if (typeof reply !== 'function') return;
      sync(services, socket, request, callRoll)
        .catch((error: unknown) => ({ fault: faultOf(error, logger) }))
        .then(reply, report);
    });
  });

  // Trouble on the server's side is no reason to put anyone out.
  const mayStay = async ({ request, data }: RoomSocket) => {
    try {
      const personId = requireSignedIn(await identify(services, request));
      await authoriseInSession(services, personId, data.sessionId, 'read');
      return true;
    } catch (error) {
      return !(error instanceof Denial);
    }
  };
  return startHeartbeat(io, services, { mayStay, callRoll, report });
}

/** A socket follows one session, named when it connects. */
async function admit(io: RoomServer, services: Services, socket: RoomSocket): Promise<void> {
  services.site.requireOwnPage(socket.handshake.headers.origin);
  const personId = requireSignedIn(await identify(services, socket.request));
  await services.limits.spend('sync', personId);
  const { sessionId, audience } = readInput(Handshake, socket.handshake.auth);
  const { person } = await authoriseInSession(services, personId, sessionId, 'read');
  const own = socketsIn(io, channel.person(personId));
  if (own.filter(({ data }) => data.sessionId === sessionId).length >= MAX_PAGES) {
    const message = `You have this room open on ${MAX_PAGES} pages, which is the limit. Close one.`;
    throw new Denial('limit-reached', message);
  }
  socket.data = { sessionId, person, audience };
}

/** A socket hears its room from its first sync on. It joins before the read, so nothing falls between. */
async function sync(
  services: Services,
  socket: RoomSocket,
  request: unknown,
  onArrival: (sessionId: string) => void,
): Promise<SyncReply> {
  const { sessionId, person, audience } = socket.data;
  await services.limits.spend('sync', person.id);
  // First, since it refuses nesting that `JSON.stringify` would overflow on.
  requireWithinShape(request);
  if (Buffer.byteLength(JSON.stringify(request ?? null)) > MAX_MESSAGE_BYTES) {
    throw new Denial(
      'limit-reached',
      `A socket message has at most ${MAX_MESSAGE_BYTES / 1000} KB.`,
    );
  }
  const { after } = readInput(SyncRequest, request);
  const { session } = await authoriseInSession(services, person.id, sessionId, 'read');
  if (!socket.rooms.has(channel.session(sessionId))) {
    await enterRoom(services.whereabouts, socket, session);
    // A removal stored just now did not find this socket in the room, to put it out.
    const { removed } = await services.driver.state(sessionId);
    if (removed.includes(person.id) && !session.removed.includes(person.id)) socket.disconnect();
    onArrival(sessionId);
  }
  const viewer = audience === 'room' ? ANYONE : { personId: person.id };
  const elsewhere = await speechElsewhere(services, session);
  const view = await services.driver.view(sessionId, viewer, after);
  return { ...view, live: [...elsewhere, ...view.live] };
}

/** What the models that other nodes are calling have said so far. */
async function speechElsewhere({ peers }: Services, session: SessionState): Promise<Delta[]> {
  if (!machineTurns(session).some(({ calls }) => calls.length > 0)) return [];
  const reports = await peers.ask({ sessionId: session.id, askedAfter: [] });
  return reports.flatMap(({ speech }) => speech);
}
