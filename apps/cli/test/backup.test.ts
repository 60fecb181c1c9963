import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { verifyLog } from '@council/engine';
import { serverUrl } from '@council/db/testing';
import { SAMPLE_SIZE } from '@council/sample';
import { examplesIn } from '@council/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { builtCommand, finished } from './command';
import {
  embeddedStore,
  envOf,
  everythingIn,
  ownServer,
  ownStore,
  query,
  setUp,
  Team,
  TestServer,
} from './installation';

const { folders, council, save, shell, start } = builtCommand();
const inScratch = (name) => join(folders.scratch, name);

const AWKWARD = 'Zoë’s "plan" \\N \\u0000 {a,b}\t😀 עברית \u2028 \'); DROP TABLE events; --';

/** A session with an attachment, awkward text everywhere, and a passage redacted. */
async function holdAwkwardSession(team) {
  const { admin, workspaceId } = team;
  const upload = `/api/attachments?${new URLSearchParams({ workspaceId, name: 'Q1 & café.md' })}`;
  const body = `${AWKWARD}\n`.repeat(2000);
  const attachment = await (await admin.fetch(upload, { method: 'POST', body })).json();
  const { sessionId } = await team.convene({
    question: `Zanzibar, or ${AWKWARD}?`,
    attachments: [attachment],
  });
  await admin.command(sessionId, 'session.close');
  const unwanted = { kind: 'passage', passage: 'Zanzibar' };
  await admin.api.redaction.redact.mutate({ sessionId, unwanted, reason: 'Legal asked.' });
  return sessionId;
}

describe('an embedded installation @thorough', { timeout: 180_000 }, () => {
  let source, team, sampleId, awkwardId, before, backup, secret;

  beforeAll(async () => {
    source = await new TestServer(await embeddedStore()).start();
    team = await setUp(source);
    const { admin, workspaceId } = team;
    ({ workspaceId: sampleId } = await admin.api.sample.create.mutate());
    awkwardId = await holdAwkwardSession(team);
    await admin.api.models.save.mutate({ workspaceId, provider: 'openai', key: 'sk-kept' });
    await source.stop();

    before = await everythingIn(source.store);
    secret = (await readFile(join(source.store.dataFolder, 'secret'), 'utf8')).trim();
    backup = await council(['backup'], envOf(source.store));
  }, 300_000);
  afterAll(() => source.remove());

  const file = () => backup.stdout.trim();
  const restore = (store, from = file(), env = {}) =>
    council(['restore', from], { ...envOf(store), COUNCIL_SECRET: secret, ...env });

  /** Starts the app on a restored database, and reads it with the cookie from before the backup. */
  async function expectWorking(store) {
    const server = await new TestServer(store, { COUNCIL_SECRET: secret }).start();
    onTestFinished(() => server.stop());
    const admin = Object.assign(team.admin, { server });
    let verified = 0;
    for (const workspaceId of [team.workspaceId, sampleId]) {
      expect((await new Team(admin, workspaceId).ledger()).damage).toBeUndefined();
    }
    for (const summary of before.session_summaries) {
      const [, sessionId] = /^\(([^,]+)/.exec(summary);
      const { log } = await admin.api.sessions.record.query({ sessionId });
      const { intact, redacted } = verifyLog(log);
      expect([intact, redacted > 0]).toEqual([true, sessionId === awkwardId]);
      verified++;
    }
    expect(verified).toBe(SAMPLE_SIZE + 1);
    await new Team(admin, team.workspaceId).voting();
    expect(server.errors).toEqual([]);
    await server.stop();
  }

  test('is backed up to a private, dated file, with a word on where the secret is', async () => {
    expect(source.errors).toEqual([]);
    expect(backup.stdout).toMatch(/^\/.*\/council-\d{4}-\d\d-\d\dT\d{6}Z\.backup\n$/);
    expect(backup.stderr).toContain(`Backed up 2 workspaces, ${SAMPLE_SIZE + 1} sessions and `);
    expect(backup.stderr).toMatch(
      /Keep the secret with this backup.*It is in the file .*\/secret\.\n$/,
    );
    expect([backup.code, (await stat(file())).mode & 0o777]).toEqual([0, 0o600]);
    const text = gunzipSync(await readFile(file())).toString();
    expect(text).toContain('😀 עברית');
    for (const hidden of [secret, 'sk-kept', 'Zanzibar']) expect(text).not.toContain(hidden);
  });

  test('the manual’s backup and restore give an equal embedded database', async () => {
    const [making, restoring] = examplesIn('docs/operators/backups.md', 'sh');
    const { code, stdout } = await shell(`${making}\n${restoring}`, envOf(source.store));
    expect(stdout).toMatch(/^.*council\.backup\nThe backup is whole.*\nRestored 2 workspaces.*\n$/);
    expect(code).toBe(0);
    const restored = { ...source.store, dataFolder: inScratch('restored') };
    expect(await everythingIn(restored)).toEqual(before);
    await expectWorking(restored);
  });

  test.runIf(serverUrl)(
    'grows into PostgreSQL by the manual, as a user with no privilege',
    async () => {
      const target = await ownStore();
      const url = new URL(target.url);
      url.username = url.pathname.slice(1);
      await query(
        target,
        `CREATE USER ${url.username}; ALTER DATABASE ${url.username} OWNER TO ${url.username}`,
      );

      const [, , growing, ...others] = examplesIn('docs/operators/backups.md', 'sh');
      const grown = await shell(growing, { ...envOf(source.store), NEW_DATABASE: url.href });
      expect(grown.stdout).toContain('into the database at DATABASE_URL.\n');
      expect([grown.code, others]).toEqual([0, []]);
      expect(await everythingIn(target)).toEqual(before);
      await expect(query(target, 'DELETE FROM events')).rejects.toThrow('events are append-only');
      await expectWorking({ ...target, url: url.href });
    },
  );

  test('a file that is not a whole backup of this release is refused, and nothing is made', async () => {
    const bytes = await readFile(file());
    const text = gunzipSync(bytes).toString();
    const flipped = Buffer.from(bytes);
    flipped[bytes.length >> 1] ^= 1;
    const cases = [
      [flipped, 'it is damaged'],
      [bytes.subarray(0, -100), 'it is cut short'],
      [gzipSync(text.replace('Founder', 'Foundar')), 'its checksum does not match'],
      [gzipSync(text.replace('"version":1', '"version":2')), 'it is in format 2, from a later'],
      ['question: Is this a backup?', 'it is not a backup'],
    ];
    const dataFolder = inScratch('never-made');
    for (const [content, words] of cases) {
      const { code, stderr } = await restore({ dataFolder }, await save(content));
      expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
    }
    for (const [COUNCIL_SECRET, words] of [
      [undefined, `copy its file to ${dataFolder}/secret`],
      ['0'.repeat(64), 'another secret than the one in COUNCIL_SECRET'],
    ]) {
      const { code, stderr } = await restore({ dataFolder }, file(), { COUNCIL_SECRET });
      expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
    }
    expect(await readdir(folders.scratch)).not.toContain('never-made');
  });

  test('a database that was only started on takes a backup once, and not while it is in use', async () => {
    const server = await (await ownServer()).start();
    const inUse = await restore(server.store);
    expect(inUse.stderr).toMatch(/is in use by another Council process. Nothing was changed.\n$/);
    await server.stop();

    const [first, second] = [await restore(server.store), await restore(server.store)];
    expect(second.stderr).toMatch(/is not empty: its table \w+ has rows/);
    expect([inUse.code, first.code, second.code]).toEqual([1, 0, 1]);
    expect(await everythingIn(server.store)).toEqual(before);
  });

  test('a file is replaced only when asked, and a backup that is stopped leaves none', async () => {
    const env = envOf(source.store);
    await mkdir(inScratch('kept'));
    await writeFile(inScratch('kept/old'), 'last week’s');
    const refused = await council(['backup', 'kept/old'], env);
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('add --force')]);

    const child = start(['backup', 'kept/old', '--force'], env);
    const stopped = finished(child);
    await expect
      .poll(() => readdir(inScratch('kept')), { timeout: 50_000, interval: 5 })
      .toHaveLength(2);
    child.kill('SIGINT');
    expect(await stopped).toMatchObject({ code: 130, stdout: '' });
    expect(await readdir(inScratch('kept'))).toEqual(['old']);
    expect(await readFile(inScratch('kept/old'), 'utf8')).toBe('last week’s');

    expect((await council(['backup', 'kept/old', '--force'], env)).code).toBe(0);
    expect((await council(['restore', '--check', 'kept/old'], env)).code).toBe(0);
  });
});

test('with no database there, a backup says so and makes nothing', async () => {
  const { code, stderr } = await council(['backup', 'none.backup']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no Council database in /)]);
  expect((await readdir(folders.scratch)).filter((name) => /^(none|data)/.test(name))).toEqual([]);
});
