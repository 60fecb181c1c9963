import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Slots } from '../../models/queue';

const ASK_AGAIN_MS = 100;
const RENEW_MS = 1_000;
/** A dead node's places in line are free again by the time that its jobs are taken over. */
const LEASE_MS = 4_000;

/** Takes a place in line or renews it, and gives how many are ahead. */
const STAND_IN_LINE = `
  local line, leases, ticket = KEYS[1], KEYS[2], ARGV[1]
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', leases, 0, now)) do
    redis.call('ZREM', line, lapsed)
    redis.call('ZREM', leases, lapsed)
  end
  redis.call('ZADD', line, 'NX', now, ticket)
  redis.call('ZADD', leases, now + ARGV[2], ticket)
  return redis.call('ZRANK', line, ticket)`;

/** One line for each provider across all nodes. The first so many in it are making their calls. */
export function createRedisSlots(redis: Redis, prefix: string, count: number): Slots {
  return async (provider, signal, work) => {
    const [line, leases] = [`${prefix}:line:${provider}`, `${prefix}:leases:${provider}`];
    const ticket = randomUUID();
    // Without Redis no job starts, so the few that have started may as well go ahead.
    const ahead = () =>
      redis.eval(STAND_IN_LINE, 2, line, leases, ticket, LEASE_MS).then(Number, () => 0);

    const renewing = setInterval(() => void ahead(), RENEW_MS);
    try {
      while (!signal.aborted && (await ahead()) >= count) await setTimeout(ASK_AGAIN_MS);
      if (!signal.aborted) await work();
    } finally {
      clearInterval(renewing);
      // If this fails, the lease runs out.
      await Promise.allSettled([redis.zrem(line, ticket), redis.zrem(leases, ticket)]);
    }
  };
}
