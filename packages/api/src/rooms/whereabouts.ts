import type { SessionState } from '@council/engine';
import { LRUCache } from 'lru-cache';
import { channel, type RoomServer } from './channels';

const REMEMBERED = 50_000;

export type Whereabouts = ReturnType<typeof createWhereabouts>;

/** Who has a room open, and when the others last had. A restart counts as having seen everyone. */
export function createWhereabouts(io: RoomServer) {
  const startedAt = Date.now();
  const lastSeen = new LRUCache<string, number>({ max: REMEMBERED });
  return {
    saw(sessionId: string, personId: string): void {
      lastSeen.set(channel.personInSession(sessionId, personId), Date.now());
    },

    /** In milliseconds by this server's clock; nothing while they are in the room. */
    async awaySince(session: SessionState, personId: string): Promise<number | undefined> {
      const theirs = channel.personInSession(session.id, personId);
      if ((await io.in(theirs).fetchSockets()).length > 0) return undefined;
      return lastSeen.get(theirs) ?? Math.max(startedAt, Date.parse(session.openedAt));
    },
  };
}
