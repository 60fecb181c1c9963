import type { Log } from './log';
import type { SignedHead, StoredEvent } from './stored-event';

/** A log that lasts as long as the process. */
export function createMemoryLog(): Log {
  const streams = new Map<string, { events: StoredEvent[]; head: SignedHead }>();
  return {
    read: async (stream, after) => streams.get(stream)?.events.slice(after) ?? [],
    head: async (stream) => streams.get(stream)?.head,
    append: async ({ events, head, erased = [] }) => {
      const stored = streams.get(head.stream)?.events ?? [];
      if (stored.length + events.length !== head.length) return 'conflict';
      for (const event of erased) stored[event.seq - 1] = event;
      stored.push(...events);
      streams.set(head.stream, { events: stored, head });
      return 'stored';
    },
  };
}
