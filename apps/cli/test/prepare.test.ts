import { spawn } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { finished, ROOT } from './command';

test('in a checkout, npm builds for a pack and not for an install @thorough', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'council-checkout-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const manifest = await readFile(join(ROOT, 'package.json'), 'utf8');
  const { name, version, type, scripts } = JSON.parse(manifest);
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ name, version, type, scripts }));
  await cp(join(ROOT, 'scripts'), join(cwd, 'scripts'), { recursive: true });
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  const npm = (command) => finished(spawn('npm', [command], { cwd, env }));

  // This checkout has no packages, so any attempt to build it fails.
  expect(await npm('install')).toMatchObject({ code: 0, stderr: '' });
  expect(await npm('ci')).toMatchObject({ code: 0, stderr: '' });
  expect((await npm('pack')).stderr).toContain('Installing packages');
});
