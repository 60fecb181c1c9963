import { z } from 'zod';

/** What a token is for. No scope implies another, and none signs, moderates or manages. */
export const Scope = z.enum(['read', 'convene', 'participate']);
export type Scope = z.infer<typeof Scope>;
