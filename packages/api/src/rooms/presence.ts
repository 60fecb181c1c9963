import { LIMITS, type Person, type SessionState } from '@council/engine';
import { Denial } from '../server/errors';
import { channel, type RoomServer, type RoomSocket } from './channels';

/** Everyone is sent the whole list, so the fuller a room is, the more arrivals share one message. */
const gatherMs = (sockets: number) => 100 + 10 * sockets;

/** In order of arrival. */
async function peopleIn(io: Pick<RoomServer, 'in'>, sessionId: string): Promise<Person[]> {
  const sockets = await io.in(channel.session(sessionId)).fetchSockets();
  return [...new Map(sockets.map(({ data: { person } }) => [person.id, person])).values()];
}

/** A full room still takes those with a part in its session, or observers could keep them out. */
export async function enterRoom(socket: RoomSocket, session: SessionState): Promise<void> {
  const isThem = ({ id }: Person) => id === socket.data.person.id;
  const channels = [
    channel.session(session.id),
    channel.personInSession(session.id, socket.data.person.id),
  ];
  // Joining before counting gives each of those who arrive together a place of their own.
  await socket.join(channels);
  const place = (await peopleIn(socket.nsp, session.id)).findIndex(isThem);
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
      peopleIn(io, sessionId)
        .then((people) => io.to(channel.session(sessionId)).emit('presence', people))
        .catch(onError);
    }, wait).unref();
  };
}
