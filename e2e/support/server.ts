import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { copyTemplate } from '../../packages/db/test/templates';
import { TEST_FLAGS } from '../../scripts/test-flags.js';

const COUNCIL = fileURLToPath(new URL('../../apps/cli/bin/council.js', import.meta.url));

/**
 * Runs the production build on a new data folder. It inherits none of the shell's keys.
 * Only a `firstRun` waits for the server to initialise Postgres itself.
 */
export async function startCouncil({ env = {}, firstRun = false, bin = COUNCIL }) {
  const folder = await mkdtemp(join(tmpdir(), 'council-e2e-'));
  if (!firstRun) copyTemplate('migrated', folder);
  // An error that the server logs is worth seeing beside a failed test.
  const settings = { COUNCIL_LOG_LEVEL: 'error', COUNCIL_DATA_DIR: folder, PORT: '0', ...env };

  let running = await launch(bin, settings, /http\S+\/setup\/\w+/);
  const setupLink = running.printed;
  const { origin, port } = new URL(setupLink);

  return {
    url: origin,
    setupLink,
    dataFolder: folder,
    /** Any `sql` is run on the database in between. */
    async restart(sql?: string) {
      await running.stop();
      if (sql) {
        const { PGlite } = await import('@electric-sql/pglite');
        const database = await PGlite.create(join(folder, 'postgres'));
        await database.exec(sql).finally(() => database.close());
      }
      running = await launch(bin, { ...settings, PORT: port }, /Council is running/);
    },
    async remove() {
      await running.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function launch(bin: string, env: Record<string, string>, ready: RegExp) {
  const child = spawn(process.execPath, [...TEST_FLAGS, bin, 'serve'], {
    env,
    cwd: tmpdir(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const printed = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      if (line.includes('next.config')) reject(new Error(`Next printed: ${line}`));
      const [found] = ready.exec(line) ?? [];
      if (found) resolve(found);
    });
    void exited.then(() => reject(new Error('The server did not start. Has it been built?')));
  });
  return {
    printed,
    async stop() {
      child.kill();
      expect(await exited, 'how the server ended').toEqual([0, null]);
    },
  };
}
