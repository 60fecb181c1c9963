import { bin, run, turbo } from './prepare.js';

turbo('generate');
run(
  'bash',
  'scripts/with-postgres',
  bin('tsx'),
  'apps/bench/src/main.ts',
  ...process.argv.slice(2),
);
