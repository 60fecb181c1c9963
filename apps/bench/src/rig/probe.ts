// Loaded into a server ahead of its own code, to say what it has used.
import type { Usage } from './program';

process.on('message', (question) => {
  if (question === 'memory') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    heldMb: (heapUsed + external) / 1e6,
    residentMb: rss / 1e6,
  };
  process.send?.(usage);
});
process.on('disconnect', () => process.exit());
