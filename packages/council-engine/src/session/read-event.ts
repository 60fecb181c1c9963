import { mapParts } from '../log/chain';
import { isRedaction, remainsIn } from '../log/erasure';
import type { StoredEvent } from '../log/stored-event';
import { Draft, type SessionEvent } from './events';

/** Raise this when an event changes shape, and convert the older shape in `readEvent`. */
export const EVENT_VERSION = 1;

/** Turns an event as stored into one in today's shape, with the parts that the reader was given. */
export function readEvent({ seq, type, v, at, by, data, parts }: StoredEvent): SessionEvent {
  if (v > EVENT_VERSION) {
    throw new Error(`Event ${seq} was written by a newer release of Council. Upgrade to read it.`);
  }
  const values = Object.entries(parts).flatMap(([name, part]) =>
    'value' in part ? [[name, part.value] as const] : [],
  );
  return { ...Draft.parse({ type, data, parts: Object.fromEntries(values) }), seq, at, by };
}

/** As `readEvent`, with what a later redaction left of a part in that part's place. */
export function readEvents(events: readonly StoredEvent[]): SessionEvent[] {
  if (!events.some(isRedaction)) return events.map(readEvent);
  const remains = remainsIn(events);
  return events.map(({ parts, ...event }) =>
    readEvent({
      ...event,
      parts: mapParts(parts, (stored, part) => remains({ seq: event.seq, part }, stored).stored),
    }),
  );
}
