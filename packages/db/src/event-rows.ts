import type { StoredEvent } from '@council/engine';
import type { Event } from './generated/client';

/** Short reads let other rooms take their turn on the embedded database's one connection. */
export const PAGE = 500;

export function toRow(streamId: string, { hash, ...event }: StoredEvent) {
  return { ...event, streamId, hash: Buffer.from(hash, 'hex') };
}

/** A `StoredEvent`, unless the row was altered. */
export function fromRow({ streamId: _stream, at, by, command, hash, ...event }: Event): unknown {
  return {
    ...event,
    at: at.toJSON(),
    ...(by !== null && { by }),
    ...(command !== null && { command }),
    hash: Buffer.from(hash).toString('hex'),
  };
}
