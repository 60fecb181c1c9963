import { bin, run, turbo } from './prepare.js';

turbo('build');

// Imported only now, since it needs the packages that the line above installs.
const { requireChromium } = await import('./chromium.js');
requireChromium();

run(bin('vitest'), 'run');
run(bin('playwright'), 'test', '--config', 'e2e');
