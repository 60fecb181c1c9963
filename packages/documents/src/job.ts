import { z } from 'zod';
import { FileRefusalId, Format } from './rules';

/** The one message each way between the server and a worker. */

export const Job = z.object({
  format: Format,
  bytes: z.instanceof<typeof Uint8Array<ArrayBufferLike>>(Uint8Array),
  memoryBytes: z.number(),
});
export type Job = z.infer<typeof Job>;

export const Outcome = z.union([
  z.object({ text: z.string() }),
  z.object({ id: FileRefusalId, reason: z.string() }),
]);
export type Outcome = z.infer<typeof Outcome>;
