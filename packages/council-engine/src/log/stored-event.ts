import { z } from 'zod';

const Hash = z.string().regex(/^[0-9a-f]{64}$/);

/** The salt keeps a short value, such as a ballot's choice, from being guessed from its digest. */
const PresentPart = z.strictObject({ salt: z.string(), value: z.json() });
const AbsentPart = z.strictObject({ digest: Hash, absent: z.enum(['withheld', 'redacted']) });
const StoredPart = z.union([PresentPart, AbsentPart]);
export type StoredPart = z.infer<typeof StoredPart>;

/** An event as it is hashed, stored and exported. This envelope is the same in every version. */
export const StoredEvent = z.strictObject({
  seq: z.int().positive(),
  type: z.string(),
  /** The version of this type's `data` and `parts`. */
  v: z.int().positive(),
  at: z.iso.datetime(),
  /** The person who caused it. Absent when the floor or a model did. */
  by: z.string().optional(),
  /** On the first event of a command, its id. */
  command: z.string().optional(),
  /** Ids and figures, which everyone in the room may see. */
  data: z.record(z.string(), z.json()),
  /** Prose, names and sealed choices, each of which can be left out without breaking the chain. */
  parts: z.record(z.string(), StoredPart),
  hash: Hash,
});
export type StoredEvent = z.infer<typeof StoredEvent>;

export const SignedHead = z.strictObject({
  stream: z.string(),
  length: z.int().positive(),
  hash: Hash,
  keyId: z.string(),
  publicKey: z.hex().length(64),
  signature: z.hex().length(128),
});
export type SignedHead = z.infer<typeof SignedHead>;

export const SIGNED_LOG_FORMAT = 'council-log/1';

export const SignedLog = z.strictObject({
  /** The empty chairs, for someone who opens the file. No signature covers it. */
  notice: z.string().optional(),
  format: z.literal(SIGNED_LOG_FORMAT),
  events: z.array(StoredEvent),
  head: SignedHead,
});
export type SignedLog = z.infer<typeof SignedLog>;
