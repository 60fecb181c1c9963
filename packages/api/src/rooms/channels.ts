import type { Person } from '@council/engine';
import type { Server, Socket } from 'socket.io';
import type { Audience, ToClient, ToServer } from './wire';

interface Visitor {
  sessionId: string;
  person: Person;
  audience: Audience;
}

/** Untyped inside, since the other node may be of another release. */
interface BetweenNodes {
  news: (news: unknown, sessionId: unknown) => void;
  enquiry: (enquiry: unknown, reply: (report: unknown) => void) => void;
  /** The sender was cut off or is leaving, so something may have been missed. */
  gap: () => void;
}

export type RoomServer = Server<ToServer, ToClient, BetweenNodes, Visitor>;
export type RoomSocket = Socket<ToServer, ToClient, BetweenNodes, Visitor>;

/** The names of Socket.IO's own rooms, called channels here to leave that word to the product. */
export const channel = {
  session: (sessionId: string) => `session:${sessionId}`,
  person: (personId: string) => `person:${personId}`,
  personInSession: (sessionId: string, personId: string) => `session:${sessionId}:${personId}`,
  /** The shared screens that a person has opened, which get nothing that is theirs alone. */
  screensOf: (sessionId: string, personId: string) => `screens:${sessionId}:${personId}`,
};

/** This node's sockets in a channel, in order of arrival. */
export function socketsIn(io: RoomServer, name: string): RoomSocket[] {
  const { adapter, sockets } = io.sockets;
  return [...(adapter.rooms.get(name) ?? [])].flatMap((id) => sockets.get(id) ?? []);
}

/** The Redis adapter drops even this node's sockets only once Redis has passed the message back. */
export function putOut(io: RoomServer, channels: string | string[]): void {
  io.local.in(channels).disconnectSockets();
  io.in(channels).disconnectSockets();
}
