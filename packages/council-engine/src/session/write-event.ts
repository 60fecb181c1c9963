import { base64urlnopad } from '@scure/base';
import { storable } from '../input/text';
import { hashOf } from '../log/chain';
import { StoredEvent } from '../log/stored-event';
import { EVENT_VERSION } from './read-event';

const SALT_BYTES = 16;
const Unhashed = StoredEvent.omit({ hash: true });

export interface Writing {
  at: string;
  by?: string;
  command?: string;
  randomBytes: (length: number) => Uint8Array;
}

/** Salts a draft's parts and chains it onto the last event. */
export function writeEvent(
  last: { seq: number; hash: string },
  { type, data, parts = {} }: { type: string; data: object; parts?: object },
  { randomBytes, ...stamp }: Writing,
): StoredEvent {
  const salted = Object.entries(parts)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]: [string, unknown]) =>
        [name, { salt: base64urlnopad.encode(randomBytes(SALT_BYTES)), value }] as const,
    );
  const event = {
    seq: last.seq + 1,
    type,
    v: EVENT_VERSION,
    ...stamp,
    data,
    parts: Object.fromEntries(salted),
  };

  // Through JSON, so that what is hashed and folded now is what a store gives back later.
  const json = JSON.stringify(event, (_key, value: unknown) =>
    typeof value === 'string' ? storable(value) : value,
  );
  const plain = Unhashed.parse(JSON.parse(json));
  return { ...plain, hash: hashOf(last.hash, plain) };
}
