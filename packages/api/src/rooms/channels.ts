import type { Person } from '@council/engine';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { Audience, ToClient, ToServer } from './wire';

interface Visitor {
  sessionId: string;
  person: Person;
  audience: Audience;
}

export type RoomServer = Server<ToServer, ToClient, DefaultEventsMap, Visitor>;
export type RoomSocket = Socket<ToServer, ToClient, DefaultEventsMap, Visitor>;

/** The names of Socket.IO's own rooms, called channels here to leave that word to the product. */
export const channel = {
  session: (sessionId: string) => `session:${sessionId}`,
  person: (personId: string) => `person:${personId}`,
  personInSession: (sessionId: string, personId: string) => `session:${sessionId}:${personId}`,
  /** The shared screens that a person has opened, which get nothing that is theirs alone. */
  screensOf: (sessionId: string, personId: string) => `screens:${sessionId}:${personId}`,
};
