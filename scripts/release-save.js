// Saves what later releases must keep, in releases/VERSION, for the version in package.json.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, root, run, turbo } from './prepare.js';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
if (execFileSync('git', ['tag', '--list', `v${version}`], { cwd: root }).length > 0) {
  console.error(`v${version} is released, so its folder stays. Raise the version in package.json.`);
  process.exit(1);
}

turbo('generate');
run(bin('vitest'), 'run', '--config', 'releases/save/vitest.config.ts');
run(bin('vitest'), 'run', 'releases');
