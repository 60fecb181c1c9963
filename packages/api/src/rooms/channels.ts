import type { Person } from '@council/engine';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { ToClient, ToServer } from './wire';

interface Visitor {
  sessionId: string;
  person: Person;
}

export type RoomServer = Server<ToServer, ToClient, DefaultEventsMap, Visitor>;
export type RoomSocket = Socket<ToServer, ToClient, DefaultEventsMap, Visitor>;

/** The names of Socket.IO's own rooms, called channels here to leave that word to the product. */
export const channel = {
  session: (sessionId: string) => `session:${sessionId}`,
  person: (personId: string) => `person:${personId}`,
  personInSession: (sessionId: string, personId: string) => `session:${sessionId}:${personId}`,
};
