import { Redis, type Command } from 'ioredis';
import { BadSetting } from '../../server/config';

const RECONNECT_MS = 250;
const TIMEOUT_MS = 2_000;

/** Socket.IO's adapter never looks at a command's promise, and a lost message must not end the process. */
class ForgivingRedis extends Redis {
  override sendCommand(command: Command, ...rest: [Parameters<Redis['sendCommand']>[1]?]): unknown {
    command.promise.catch(() => {});
    return super.sendCommand(command, ...rest);
  }
}

/** While Redis is away its commands fail at once, so that nobody waits for it and nothing piles up. */
export async function connect(url: string): Promise<Redis> {
  const redis = new ForgivingRedis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: TIMEOUT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  // `connect` says only that the connection closed. The cause comes as an event.
  let cause: Error | undefined;
  redis.on('error', (error) => (cause = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new BadSetting(`Redis at REDIS_URL could not be reached: ${String(cause ?? error)}`);
  }
}

/** BullMQ's worker needs commands that wait, however long Redis is away. */
export function connectPatiently(url: string): Redis {
  const options = { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS };
  return new ForgivingRedis(url, options).on('error', () => {});
}

export const isUp = ({ status }: Redis): boolean => status === 'ready';
