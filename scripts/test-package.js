import { bin, install, run } from './prepare.js';

install();

// Imported only now, since it needs the packages that the line above installs.
const { requireChromium } = await import('./chromium.js');
requireChromium();

run(bin('playwright'), 'test', '--config', 'e2e/package', ...process.argv.slice(2));
