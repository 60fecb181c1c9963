import { z } from 'zod';

/** Where `council doctor` learns which installation an address leads to. */
export const IDENTITY_PATH = '/api/identity';

/** Neither is a secret: the key is on every signed log, and the origin in every link. */
export const Identity = z.object({ publicKey: z.string(), origin: z.string() });
export type Identity = z.infer<typeof Identity>;
