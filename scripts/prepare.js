// These scripts run before anything is installed, so they import only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_DISABLED: '1' });

/** Runs a command from the project's root, and exits with it if it fails. */
export function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit' });
  if (error) console.error(`${command} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export const bin = (name) => join(root, 'node_modules', '.bin', name);

/** Installs the locked packages, unless this very lockfile is installed already. */
export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Council needs Node 20.19 or later; this is ${process.versions.node}.`);
    process.exit(1);
  }

  const stamp = join(root, 'node_modules', '.council-lockfile');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.log('Installing packages, which takes a minute or so…');
  // No package needs its install script, and Prisma's would download an engine that is not used.
  const how = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  run(
    'npm',
    ...how,
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  );
  writeFileSync(stamp, wanted);
}

/** Runs a task in every workspace. Turbo skips those whose inputs have not changed. */
export function turbo(task) {
  install();
  run(bin('turbo'), 'run', task, '--output-logs=new-only');
}

/** Builds whatever has changed, and shows the build's output only if it fails. */
export function buildQuietly() {
  install();
  console.log('Building whatever has changed…');
  const options = { cwd: root, encoding: 'utf8' };
  const { status, stdout, stderr, error } = spawnSync(bin('turbo'), ['run', 'build'], options);
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(status ?? 1);
}
