// Usage: npm run test:cluster -- [--seeds COUNT | --seed ONE] [--break-duplicate-check] [FILTER]
import { parseArgs } from 'node:util';
import { bin, run, turbo } from './prepare.js';

const { values: flags, positionals: filters } = parseArgs({
  options: {
    seeds: { type: 'string', default: '3' },
    seed: { type: 'string' },
    'break-duplicate-check': { type: 'boolean' },
  },
  allowPositionals: true,
});
if (!/^[1-9]\d*$/.test(flags.seed ?? flags.seeds)) {
  console.error('--seeds and --seed take a whole number, 1 or more.');
  process.exit(2);
}
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
process.env.COUNCIL_TEST_SEEDS = flags.seed ?? upTo(Number(flags.seeds)).join();
if (flags['break-duplicate-check']) process.env.COUNCIL_TEST_BREAK = 'duplicates';

turbo('generate');
// Only to have Redis installed. The tests start their own, which they kill.
run('bash', 'scripts/with-redis', 'true');
const only = flags.seed ? ['faults'] : filters;
run('bash', 'scripts/with-postgres', bin('vitest'), 'run', '--root', 'cluster', ...only);
