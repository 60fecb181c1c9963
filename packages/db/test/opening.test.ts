import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyLog } from '@council/engine';
import { expect, onTestFinished, test } from 'vitest';
import { TEST_FLAGS } from '../../../scripts/test-flags.js';
import { loadKeys, openDatabase } from '../src';
import { storedSession } from './store';
import { emptyStore } from './test-database';

async function place() {
  const { remove, ...store } = await emptyStore();
  onTestFinished(remove);
  return { ...store, secretFingerprint: 'first' };
}

async function using(options, work) {
  const { prisma, close } = await openDatabase(options);
  try {
    return await work(prisma);
  } finally {
    await close();
  }
}

const refusal = (words) => ({
  name: 'CannotOpenDatabase',
  message: expect.stringContaining(words),
});

test('another secret is refused, and the right one still opens the database', async () => {
  const options = await place();
  await using(options, (prisma) => prisma.workspace.create({ data: { id: 'w', name: 'Team' } }));
  await expect(openDatabase({ ...options, secretFingerprint: 'second' })).rejects.toMatchObject(
    refusal('set up with another secret'),
  );
  expect(await using(options, (prisma) => prisma.workspace.count())).toBe(1);
});

test('a database that a later release has migrated is refused', async () => {
  const options = await place();
  await using(
    options,
    (prisma) =>
      prisma.$executeRaw`INSERT INTO migrations (name, run_on) VALUES ('9000_later', now())`,
  );

  await expect(openDatabase(options)).rejects.toMatchObject(refusal('from a later release'));
});

test('a second opener is refused while the first lives, and after kill -9 finds the data whole @thorough', async () => {
  const options = await place();
  const child = fork(new URL('hold-database.ts', import.meta.url), [JSON.stringify(options)], {
    execArgv: [...TEST_FLAGS, '--import', 'tsx'],
    // So that the socket's folder, which a killed process leaves behind, goes with the data.
    env: { ...process.env, TMPDIR: options.dataFolder },
  });
  const exit = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  expect((await Promise.race([once(child, 'message'), exit]))[0]).toBe('stored');

  await expect(openDatabase(options)).rejects.toMatchObject(
    refusal('in use by another Council process'),
  );
  child.kill('SIGKILL');
  await exit;
  expect(await using(options, (prisma) => prisma.workspace.findMany())).toMatchObject([
    { id: 'child', name: 'Stored before the kill', sample: false },
  ]);
});

test('a server whose clocks go forward keeps the time of an event in the missing hour', async () => {
  const options = await place();
  if (options.url) {
    options.url += `?options=${encodeURIComponent('-c timezone=Europe/London')}`;
  } else {
    await writeFile(
      join(options.dataFolder, 'postgres/postgresql.auto.conf'),
      "timezone = 'Europe/London'\n",
    );
  }
  await using(options, async (prisma) => {
    const now = () => new Date('2031-03-30T01:30:00.000Z');
    const room = await storedSession(prisma, {}, { ports: { now } });
    expect(verifyLog(await room.exported())).toMatchObject({ intact: true });
  });
});

test('the generated secret is private and lasts, and COUNCIL_SECRET takes its place', async () => {
  const env = { COUNCIL_DATA_DIR: (await place()).dataFolder };
  const keys = loadKeys(env);
  const file = join(env.COUNCIL_DATA_DIR, 'secret');
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(loadKeys(env)).toEqual(keys);
  expect(loadKeys({ COUNCIL_SECRET: (await readFile(file, 'utf8')).trim() })).toEqual(keys);
  expect(loadKeys({ ...env, COUNCIL_SECRET: 'another' }).fingerprint).not.toBe(keys.fingerprint);
  expect(
    new Set(Object.values(keys).map((key) => Buffer.from(key, 'hex').toString('hex'))).size,
  ).toBe(4);
});
