import { LIMITS, plural } from '@council/engine';
import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { RateLimited } from '../server/errors';

const RATES = {
  /** For one account from one address. A right password starts the count again. */
  password: { points: 10, duration: 15 * 60, what: 'sign-in attempts' },
  signIn: { points: 60, duration: 60, what: 'sign-in attempts' },
  /** From one address, which a whole office may share, so a link that works is not counted. */
  link: { points: 120, duration: 60, what: 'attempts to open a link' },
  newGuest: {
    points: LIMITS.peopleInRoom,
    duration: 15 * 60,
    what: 'new guests from your network',
  },
  command: { points: 100, duration: 10, what: 'actions' },
  sync: { points: 100, duration: 10, what: 'requests to catch up' },
  upload: { points: 60, duration: 5 * 60, what: 'files' },
  provider: { points: 30, duration: 60, what: 'calls to providers' },
  /** For a workspace. Only calls with its token count, so that no stranger can use it up. */
  webhook: { points: 30, duration: 60, what: 'webhook calls' },
  delivery: { points: 60, duration: 60, what: 'deliveries sent by hand' },
  /** For one API token, over REST and MCP together. */
  api: { points: 300, duration: 60, what: 'requests with this token' },
  /** For one person, whatever the token, since each session costs money. */
  apiConvene: { points: 30, duration: 60, what: 'calls to convene' },
};

export type RateLimits = ReturnType<typeof createRateLimits>;

export type CreateLimiter = (rate: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

export function createRateLimits(createLimiter: CreateLimiter) {
  const limiters = new Map(
    Object.entries(RATES).map(([name, rate]) => [
      name,
      createLimiter({ ...rate, keyPrefix: name }),
    ]),
  );
  return {
    async spend(name: keyof typeof RATES, key: string): Promise<void> {
      try {
        await limiters.get(name)?.consume(key);
      } catch (error) {
        if (!(error instanceof RateLimiterRes)) throw error;
        const seconds = Math.ceil(error.msBeforeNext / 1000);
        const message = `Too many ${RATES[name].what}. Try again in ${describeWait(seconds)}.`;
        throw new RateLimited(message, seconds);
      }
    },
    async refund(name: keyof typeof RATES, key: string): Promise<void> {
      await limiters.get(name)?.reward(key);
    },
    async forget(name: keyof typeof RATES, key: string): Promise<void> {
      await limiters.get(name)?.delete(key);
    },
  };
}

function describeWait(seconds: number): string {
  return seconds > 90 ? plural(Math.ceil(seconds / 60), 'minute') : plural(seconds, 'second');
}
