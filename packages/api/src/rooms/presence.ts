import { LIMITS, type Person, type SessionState } from '@council/engine';
import { Denial } from '../server/errors';
import { channel, type RoomServer, type RoomSocket } from './channels';

/** Everyone is sent the whole list, so the fuller a room is, the more arrivals share one message. */
const gatherMs = (sockets: number) => 100 + 10 * sockets;

const socketsIn = (io: Pick<RoomServer, 'in'>, sessionId: string) =>
  io.in(channel.session(sessionId)).fetchSockets();

/** In order of arrival. */
function peopleAt(sockets: readonly Pick<RoomSocket, 'data'>[]): Person[] {
  return [...new Map(sockets.map(({ data: { person } }) => [person.id, person])).values()];
}

/** A full room still takes those with a part in its session, or observers could keep them out. */
export async function enterRoom(socket: RoomSocket, session: SessionState): Promise<void> {
  const { person, audience } = socket.data;
  const isThem = ({ id }: Person) => id === person.id;
  const own = audience === 'room' ? channel.screensOf : channel.personInSession;
  const channels = [channel.session(session.id), own(session.id, person.id)];
  // Joining before counting gives each of those who arrive together a place of their own.
  await socket.join(channels);
  const place = peopleAt(await socketsIn(socket.nsp, session.id)).findIndex(isThem);
  if (place < LIMITS.peopleInRoom || session.people.some(isThem)) return;

  for (const name of channels) await socket.leave(name);
  throw new Denial('limit-reached', `A room holds at most ${LIMITS.peopleInRoom} people.`);
}

/** Gives a function that tells a room, shortly, who is in it. */
export function createRollCall(io: RoomServer, onError: (error: unknown) => void) {
  const due = new Set<string>();
  return (sessionId: string): void => {
    if (due.has(sessionId)) return;
    due.add(sessionId);
    const wait = gatherMs(io.sockets.adapter.rooms.get(channel.session(sessionId))?.size ?? 0);
    setTimeout(() => {
      due.delete(sessionId);
      socketsIn(io, sessionId)
        // A shared screen stays on when its owner walks away.
        .then((sockets) => peopleAt(sockets.filter(({ data }) => data.audience === 'person')))
        .then((people) => io.to(channel.session(sessionId)).emit('presence', people))
        .catch(onError);
    }, wait).unref();
  };
}
