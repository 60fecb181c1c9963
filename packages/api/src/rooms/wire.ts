import { Delta, StoredEvent } from '@council/engine/view';
import { z } from 'zod';

/** The messages of a room's socket. A browser runs this file too. */

export const SOCKET_PATH = '/api/socket';

/** Whom a socket shows the session to: the person who opened it, or everyone at a shared screen. */
export const Audience = z.enum(['person', 'room']);
export type Audience = z.infer<typeof Audience>;

export const SyncRequest = z.object({ after: z.int().nonnegative() });

export const RoomFault = z.object({ id: z.string(), message: z.string() });
export type RoomFault = z.infer<typeof RoomFault>;

export const Events = z.array(StoredEvent);

export const SyncReply = z.union([
  z.object({ events: Events, head: z.int(), live: z.array(Delta), now: z.number() }),
  z.object({ fault: RoomFault }),
]);
export type SyncReply = z.infer<typeof SyncReply>;

export const Presence = z.array(z.object({ id: z.string(), name: z.string(), guest: z.boolean() }));
export type Presence = z.infer<typeof Presence>;

export interface ToServer {
  /** Asks for everything after a seq. */
  sync: (request: z.infer<typeof SyncRequest>, reply: (reply: SyncReply) => void) => void;
}

export interface ToClient {
  events: (events: StoredEvent[]) => void;
  delta: (delta: Delta) => void;
  presence: (people: Presence) => void;
  /** The heartbeat: the log's latest seq, by which a client notices that it is behind, and the time. */
  head: (seq: number, now: number) => void;
}
