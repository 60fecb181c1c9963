import { buildQuietly, run } from './prepare.js';

buildQuietly();
// Imported only now, since it needs the packages that the line above installs.
const { findChromium, requireChromium } = await import('./chromium.js');
requireChromium();
process.env.COUNCIL_TEST_CHROMIUM = findChromium();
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
