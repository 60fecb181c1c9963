import { bin, install, run } from './prepare.js';

install();
run(bin('tsx'), 'apps/cli/src/eval/main.ts', ...process.argv.slice(2));
