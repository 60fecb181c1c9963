import { LRUCache } from 'lru-cache';
import type { SessionStream } from './session-stream';

/** More than one node can serve. A room with anyone in it is read every few seconds, so never idles. */
const UNDER_WAY = { max: 5_000, ttl: 10 * 60_000, ttlAutopurge: true };
const ENDED = { max: 50 };

/** The sessions that a node holds in memory. No number of ended ones can push out one under way. */
export class StreamCache {
  readonly #underWay = new LRUCache<string, SessionStream>(UNDER_WAY);
  readonly #ended = new LRUCache<string, SessionStream>(ENDED);

  get(sessionId: string): SessionStream | undefined {
    return this.#underWay.get(sessionId) ?? this.#ended.get(sessionId);
  }

  keep(stream: SessionStream): void {
    const { id, ending } = stream.state;
    (ending ? this.#underWay : this.#ended).delete(id);
    (ending ? this.#ended : this.#underWay).set(id, stream);
  }

  delete(sessionId: string): void {
    this.#underWay.delete(sessionId);
    this.#ended.delete(sessionId);
  }
}
