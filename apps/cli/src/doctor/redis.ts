import { Redis } from 'ioredis';
import { causeOf, mendConnection } from './cause';
import { about, type Finding } from './finding';

const { ok, fault } = about('Redis');
const TIMEOUT_MS = 10_000;
/** BullMQ's own minimum. */
const LEAST_VERSION = 5;

export async function checkRedis(url: string | undefined): Promise<Finding[]> {
  if (!url) return [ok('REDIS_URL is not set. One node needs none.')];

  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    retryStrategy: () => null,
  });
  // `connect` says only that the connection closed. The cause comes as an event.
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    if (cause) throw cause;
    return judge(await redis.info());
  } catch (error) {
    const { code, message } = causeOf(cause ?? error);
    const mend = /^(NOAUTH|WRONGPASS|NOPERM)/.test(message)
      ? 'Check the user and the password in REDIS_URL, as redis://USER:PASSWORD@HOST.'
      : mendConnection(code, 'REDIS_URL');
    return [fault(`It could not be used: ${message.replace(/\.?$/, '.')}`, mend)];
  } finally {
    redis.disconnect();
  }
}

function judge(info: string): Finding[] {
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const version = field('redis_version') ?? '';
  const policy = field('maxmemory_policy') ?? 'noeviction';
  const findings: Finding[] = [];
  if (parseInt(version) < LEAST_VERSION) {
    findings.push(
      fault(`Version ${version} is too old.`, `Upgrade it to ${LEAST_VERSION} or later.`),
    );
  }
  if (field('role') === 'slave') {
    findings.push(fault('It is a replica.', 'Point REDIS_URL at the primary.'));
  }
  if (policy !== 'noeviction') {
    const text = `It may drop waiting jobs, since its maxmemory-policy is ${policy}.`;
    findings.push(fault(text, 'Set maxmemory-policy to noeviction.'));
  }
  return findings.length > 0 ? findings : [ok(`Version ${version} answers at REDIS_URL.`)];
}
