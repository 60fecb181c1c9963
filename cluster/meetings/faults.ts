import { stopPostgres } from '../rig';

const FAULTS = {
  async 'kill a node'({ nodes }, luck) {
    const node = luck.oneOf(nodes);
    await node.kill();
    await luck.wait(0, 3_000);
    await node.start();
  },
  async 'drain a node'({ nodes }, luck) {
    const node = luck.oneOf(nodes);
    const code = await node.drain();
    if (code !== 0) throw new Error(`A drained node exited with ${code}:\n${node.output}`);
    await node.start();
  },
  async 'restart Postgres'(_cluster, luck) {
    const startAgain = await stopPostgres(luck.oneOf(['fast', 'immediate']));
    await luck.wait(0, 2_000);
    await startAgain();
  },
  async 'restart Redis'({ redis }, luck) {
    await redis.kill();
    await luck.wait(0, 3_000);
    await redis.start();
  },
  'empty Redis': ({ redis }) => redis.send('FLUSHALL'),
  'drop sockets': ({ balancer }, luck) => balancer.cut(() => luck.oneIn(2)),
};

/** Every fault once and two of them again, in the seed's order. Gives their names. */
export async function injectFaults(cluster, luck) {
  const names = Object.keys(FAULTS);
  const chosen = luck.shuffle([...names, luck.oneOf(names), luck.oneOf(names)]);
  for (const name of chosen) {
    await luck.wait(500, 2_500);
    await FAULTS[name](cluster, luck);
  }
  return chosen;
}
