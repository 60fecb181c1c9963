import { LIMITS, type Person, type SessionState } from '@council/engine';
import { Denial } from '../server/errors';
import { channel, type RoomServer, type RoomSocket } from './channels';
import type { Whereabouts } from './whereabouts';

/** Everyone is sent the whole list, so the fuller a room is, the more arrivals share one message. */
const gatherMs = (sockets: number) => 100 + 10 * sockets;

/** A full room still takes those with a part in its session, or observers could keep them out. */
export async function enterRoom(
  whereabouts: Whereabouts,
  socket: RoomSocket,
  session: SessionState,
): Promise<void> {
  const { person, audience } = socket.data;
  const isThem = ({ id }: Person) => id === person.id;
  const own = audience === 'room' ? channel.screensOf : channel.personInSession;
  const channels = [channel.session(session.id), own(session.id, person.id)];
  // Joining before counting gives each of those who arrive together a place of their own.
  await socket.join(channels);
  if (session.people.some(isThem)) return;
  const inRoom = await whereabouts.peopleIn(session.id, { screensToo: true });
  if (inRoom.findIndex(isThem) < LIMITS.peopleInRoom) return;

  for (const name of channels) await socket.leave(name);
  throw new Denial('limit-reached', `A room holds at most ${LIMITS.peopleInRoom} people.`);
}

/** Gives a function that tells a room, shortly, who is in it. */
export function createRollCall(
  io: RoomServer,
  whereabouts: Whereabouts,
  onError: (error: unknown) => void,
) {
  const due = new Set<string>();
  return (sessionId: string): void => {
    if (due.has(sessionId)) return;
    due.add(sessionId);
    const wait = gatherMs(io.sockets.adapter.rooms.get(channel.session(sessionId))?.size ?? 0);
    setTimeout(() => {
      due.delete(sessionId);
      whereabouts
        .peopleIn(sessionId)
        .then((people) => io.to(channel.session(sessionId)).emit('presence', people))
        .catch(onError);
    }, wait).unref();
  };
}
