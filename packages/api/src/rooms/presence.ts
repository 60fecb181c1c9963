import type { Person } from '@council/engine';
import { channel, type RoomServer } from './channels';

/** Long enough that a crowd arriving costs a few messages, and not one each to everyone. */
const GATHER_MS = 100;

export async function peopleIn(io: RoomServer, sessionId: string): Promise<Person[]> {
  const sockets = await io.in(channel.session(sessionId)).fetchSockets();
  return [...new Map(sockets.map(({ data: { person } }) => [person.id, person])).values()];
}

/** Gives a function that tells a room, shortly, who is in it. */
export function createRollCall(io: RoomServer, onError: (error: unknown) => void) {
  const due = new Set<string>();
  return (sessionId: string): void => {
    if (due.has(sessionId)) return;
    due.add(sessionId);
    setTimeout(() => {
      due.delete(sessionId);
      peopleIn(io, sessionId)
        .then((people) => io.to(channel.session(sessionId)).emit('presence', people))
        .catch(onError);
    }, GATHER_MS).unref();
  };
}
