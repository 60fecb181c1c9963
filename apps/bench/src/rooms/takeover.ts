import { setTimeout } from 'node:timers/promises';
import { fold } from '@council/engine';
import { repeat, type Benchmark } from '../benchmark';
import { install } from '../rig/installation';
import { modelSeats, speaking, startModels } from '../rig/models';
import { QUESTION, until } from '../rig/room';
import { show } from '../targets';

const RUNS = 7;
const TARGET_SECONDS = 10;
const KEYS = ['first-node', 'second-node'];

export const takeover: Benchmark = async ({ postgresUrl, redisUrl }) => {
  let calls: { key?: string; at: number }[] = [];
  await using models = await startModels((request) =>
    calls.push({ key: request.key, at: performance.now() }) === 1
      ? { fault: 'endless' }
      : speaking(request, 100),
  );

  /** Seconds from `kill -9` of the node that is calling a model until the other one calls it. */
  async function run(nth: number): Promise<number> {
    calls = [];
    await using installation = await install(postgresUrl);
    // Each has a key of its own, which tells whose a call is.
    const start = (key = '') =>
      installation.start({ ...models.env, REDIS_URL: redisUrl, COUNCIL_COMPATIBLE_KEY: key });
    await using first = await start(KEYS[0]);
    await using second = await start(KEYS[1]);
    const { sessionId } = await first.api.sessions.create.mutate({
      workspaceId: first.workspaceId,
      unattended: true,
      council: { question: QUESTION, seats: modelSeats(2), settings: { maxRounds: 1 } },
    });
    await until(() => calls.length > 0);
    // At another point in the life of the job's lock each time.
    await setTimeout(500 + 300 * nth);
    const killedAt = performance.now();
    const [killed, other] = calls[0]?.key === KEYS[0] ? [first, second] : [second, first];
    await killed.kill();
    const read = async () => (await other.api.sessions.record.query({ sessionId })).log.events;
    await until(() => calls.length > 1);
    await until(async () => fold(sessionId, await read()).ending !== undefined);
    return ((calls[1]?.at ?? NaN) - killedAt) / 1000;
  }

  const runs = await repeat(RUNS, run);
  const slowest = Math.max(...runs);
  const verdict = `The slowest takeover took ${slowest.toFixed(1)} s; the target is under ${TARGET_SECONDS}.`;
  console.log('\nA killed node’s turn is taken over');
  show(['Council', runs], 's');
  console.log(`  ${verdict}`);
  return slowest < TARGET_SECONDS ? [] : [verdict];
};
