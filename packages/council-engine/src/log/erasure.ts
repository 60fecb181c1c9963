import { leaveOut, mapParts } from './chain';
import type { StoredEvent, StoredPart } from './stored-event';

/**
 * A part's digest is all or nothing, so a redaction erases the whole part, and its own event carries
 * the `rest`: the same value without the passage. A later redaction erases that `rest` in its turn.
 */

export interface PartAddress {
  seq: number;
  part: string;
}

export const isRedaction = ({ type }: Pick<StoredEvent, 'type'>): boolean =>
  type === 'part.redacted';

const keyOf = ({ seq, part }: Record<string, unknown>) => JSON.stringify([seq, part]);

/** The events with every part that a redaction names given up for its digest. Others are the same objects. */
export function erase(events: readonly StoredEvent[]): StoredEvent[] {
  const named = new Set(events.filter(isRedaction).map(({ data }) => keyOf(data)));
  return events.map((event) => {
    const isDue = (stored: StoredPart, part: string) =>
      'value' in stored && named.has(keyOf({ seq: event.seq, part }));
    if (!Object.entries(event.parts).some(([part, stored]) => isDue(stored, part))) return event;
    const parts = mapParts(event.parts, (stored, part) =>
      isDue(stored, part) ? leaveOut(stored, 'redacted') : stored,
    );
    return { ...event, parts };
  });
}

/** Gives, for a part, what is left of it and the address at which that is stored. */
export function remainsIn(events: readonly StoredEvent[]) {
  const redactions = new Map(events.filter(isRedaction).map((one) => [keyOf(one.data), one]));
  return function remains(
    at: PartAddress,
    stored: StoredPart,
  ): PartAddress & { stored: StoredPart } {
    const redaction = redactions.get(keyOf({ ...at }));
    return redaction?.parts.rest && redaction.seq > at.seq
      ? remains({ seq: redaction.seq, part: 'rest' }, redaction.parts.rest)
      : { ...at, stored };
  };
}
