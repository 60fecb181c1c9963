import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const BESIDE = ['apps/cli/bin', 'apps/cli/package.json', 'package.json', 'prisma/migrations'];

/** Makes a folder for this run's bundles. It is under the checkout, so that they find its packages. */
export default async function provideFolder({ provide }) {
  const cache = join(ROOT, 'node_modules/.cache/council');
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, 'cli-'));
  provide('bundles', folder);
  return () => rm(folder, { recursive: true, force: true });
}

/** Bundles the command from today's source, apart from the checkout's own build. */
export async function bundleIn(bundles: string) {
  const built = await mkdtemp(join(bundles, 'worker-'));
  for (const part of BESIDE) await cp(join(ROOT, part), join(built, part), { recursive: true });
  const main = join(ROOT, 'apps/cli/src/main.ts');
  const worker = join(ROOT, 'packages/documents/src/worker.ts');
  const bundle = [join(ROOT, 'scripts/bundle.js'), '--with-packages', main, worker];
  await promisify(execFile)(process.execPath, bundle, { cwd: join(built, 'apps/cli') });
  return built;
}
