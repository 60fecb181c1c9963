import { Delta } from '@council/engine';
import { z } from 'zod';
import { Presence } from '../rooms/wire';

/** What nodes say to one another. Any of it may be lost, so nothing that is stored depends on it. */

export const News = z.enum(['stored', 'deleted']);
export type News = z.infer<typeof News>;

/** What a node knows of a session's room and no other does. */
export const RoomReport = z.object({
  /** In order of arrival, with whether each is there in person or only left a shared screen on. */
  people: z.array(Presence.element.extend({ inPerson: z.boolean() })),
  /** When those who were asked after were last seen, in milliseconds. */
  lastSeen: z.record(z.string(), z.number()),
  speech: z.array(Delta),
});
export type RoomReport = z.infer<typeof RoomReport>;

export const Enquiry = z.object({ sessionId: z.string(), askedAfter: z.array(z.string()) });
export type Enquiry = z.infer<typeof Enquiry>;

export interface Peers {
  tell: (news: News, sessionId: string) => void;
  hear: (news: News, listener: (sessionId: string) => void) => void;
  /** The other nodes' reports, as far as they can be had. */
  ask: (enquiry: Enquiry) => Promise<RoomReport[]>;
  answer: (report: (enquiry: Enquiry) => RoomReport) => void;
  /** Called whenever something may have been lost: a node has gone, or Redis has been away. */
  onLoss: (listener: () => void) => void;
  /** Whether this node can neither hear the others nor be heard. */
  isCutOff: () => boolean;
}

export const NO_PEERS: Peers = {
  tell() {},
  hear() {},
  ask: async () => [],
  answer() {},
  onLoss() {},
  isCutOff: () => false,
};
