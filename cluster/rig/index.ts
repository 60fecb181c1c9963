import { randomBytes } from 'node:crypto';
import { setUp, Visitor } from '../../packages/api/test/harness';
import { emptyStore } from '../../packages/db/test/test-database';
import { startBalancer } from './balancer';
import { AppNode } from './node';
import { RedisServer } from './redis';

export { stopPostgres } from './postgres';

/** Two nodes behind a balancer, on an empty database and a Redis of their own. */
export async function startCluster(settings, atEnd) {
  const store = await emptyStore();
  const redis = await new RedisServer().start();
  const nodes = [];
  const balancer = await startBalancer(nodes);
  atEnd(async () => {
    balancer.close();
    await Promise.all([redis, ...nodes].map((one) => one.kill()));
    await store.remove();
  });

  const env = {
    PORT: '0',
    COUNCIL_URL: balancer.address,
    COUNCIL_SECRET: randomBytes(32).toString('hex'),
    COUNCIL_DATA_DIR: store.dataFolder,
    COUNCIL_TRUSTED_PROXIES: '1',
    DATABASE_URL: store.url,
    REDIS_URL: redis.url,
    ...settings,
  };
  nodes.push(...[1, 2].map(() => new AppNode(env, store.migrationsFolder)));
  // At once, as an orchestrator starts them.
  await Promise.all(nodes.map((node) => node.start()));

  // Each start replaces the set-up link, and either node may have been the later.
  const through = ({ running }) => setUp({ address: balancer.address, running });
  const team = await through(nodes[0]).catch(() => through(nodes[1]));
  return { store, env, redis, nodes, balancer, team };
}

/** The same browser, with all its requests going to one node. */
export const on = (node, { cookies, id }) => Object.assign(new Visitor(node), { cookies, id });
