import { buildQuietly, run } from './prepare.js';

buildQuietly();
// Bundled as the server is, since tsx's output is slower than what ships.
run('npm', 'run', '--silent', 'bundle', '--workspace', '@council/bench');
const servers = ['bash', 'scripts/with-postgres', 'bash', 'scripts/with-redis'];
run(
  ...servers,
  process.execPath,
  '--expose-gc',
  'apps/bench/dist/main.js',
  ...process.argv.slice(2),
);
