import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { StoredEvent, StoredPart } from './stored-event';

/** RFC 8785, so that the order in which a database returns keys does not matter. */
export function canonicalBytes(value: unknown): Uint8Array {
  return utf8ToBytes(canonicalize(value) ?? '');
}

const digestOfJson = (value: unknown) => bytesToHex(sha256(canonicalBytes(value)));

function digestOf(part: StoredPart): string {
  return 'digest' in part ? part.digest : digestOfJson(part);
}

export function mapParts<T>(
  parts: StoredEvent['parts'],
  map: (part: StoredPart, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, map(part, name)]));
}

/** `previous` is the hash before this event, or the stream's id for its first. */
export function hashOf(previous: string, event: Omit<StoredEvent, 'hash'>): string {
  const { seq, type, v, at, by, command, data } = event;
  const parts = mapParts(event.parts, digestOf);
  return digestOfJson({ previous, seq, type, v, at, by, command, data, parts });
}

function hashHolds(previous: string, event: StoredEvent): boolean {
  try {
    return event.hash === hashOf(previous, event);
  } catch {
    // Text with no canonical form, such as half an emoji, cannot be what was hashed.
    return false;
  }
}

/** The seq at which `events` stop following on from `last`, if they do. */
export function findBreak(
  last: { seq: number; hash: string },
  events: readonly StoredEvent[],
): number | undefined {
  let previous = last;
  for (const event of events) {
    const seq = previous.seq + 1;
    if (event.seq !== seq || !hashHolds(previous.hash, event)) return seq;
    previous = event;
  }
  return undefined;
}

export function leaveOut(part: StoredPart, absent: 'withheld' | 'redacted'): StoredPart {
  return 'absent' in part ? part : { digest: digestOf(part), absent };
}
