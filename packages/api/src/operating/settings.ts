import { z } from 'zod';
import { LOG_LEVELS, type LogLevel } from './logger';

const Unguessable = z
  .string()
  .min(16, { error: 'must have at least 16 characters. `openssl rand -hex 32` makes a good one' });
const SECONDS = { error: 'must be a whole number from 0 to 600' };

export const OperatingVariables = z.object({
  NODE_ENV: z.string().optional(),
  COUNCIL_SECRET: Unguessable.optional(),
  COUNCIL_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(', ')}` }))
    .default('info'),
  COUNCIL_METRICS_TOKEN: Unguessable.regex(/^[!-~]+$/, {
    error: 'must be plain ASCII with no spaces',
  }).optional(),
  COUNCIL_SHUTDOWN_SECONDS: z.coerce
    .number(SECONDS)
    .int(SECONDS)
    .min(0, SECONDS)
    .max(600, SECONDS)
    .default(10),
});

export interface Operating {
  /** Under `npm run dev`. */
  development: boolean;
  logLevel: LogLevel;
  metricsToken?: string;
  /** How long the work under way may take to finish, once the server is told to stop. */
  shutdownMs: number;
}

export const operatingOf = (variables: z.infer<typeof OperatingVariables>): Operating => ({
  development: variables.NODE_ENV === 'development',
  logLevel: variables.COUNCIL_LOG_LEVEL,
  metricsToken: variables.COUNCIL_METRICS_TOKEN,
  shutdownMs: variables.COUNCIL_SHUTDOWN_SECONDS * 1000,
});
