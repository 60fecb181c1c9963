import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { checkBackup, openDatabase, restoreBackup, visitDatabase, writeBackup } from '../src';
import { emptyStore, migrationsFolder, serverUrl } from './test-database';

const scratch = await mkdtemp(join(tmpdir(), 'council-backups-'));
afterAll(() => rm(scratch, { recursive: true }));
let files = 0;
const newPath = () => join(scratch, String(++files));

async function place(changes = {}) {
  const { remove, ...store } = await emptyStore();
  onTestFinished(remove);
  return { ...store, secretFingerprint: 'ours', ...changes };
}

const query = (store, sql) =>
  visitDatabase(store, async ({ pool }) => (await pool.query(sql)).rows);
const restore = async (store, file) => restoreBackup(store, file, await checkBackup(file));

/** The migrations of a release to come. */
async function laterRelease(sql) {
  const folder = newPath();
  await cp(migrationsFolder, folder, { recursive: true });
  await writeFile(join(folder, '9000_later.sql'), sql);
  return { migrationsFolder: folder };
}

/** Format 1, spelled out as the manual has it. Every release must go on restoring this. */
const FORMAT_1 = `{"format":"council-backup","version":1,"madeAt":"2026-01-05T09:00:00.000Z","migrations":["0001_people"],"secretFingerprint":"ours"}
{"table":"installation","columns":["id","secret_fingerprint","setup_token_hash"]}
["1","ours",null]
{"table":"memberships","columns":["workspace_id","person_id","role","joined_at"]}
["w","p","admin","2026-01-02 03:04:05.678+00"]
{"table":"people","columns":["id","name","email","password_hash"]}
["p","Zoë","zoe@example.com",null]
{"table":"workspaces","columns":["id","name","sample"]}
["w","Team","false"]
`;

const sealed = (lines) =>
  gzipSync(`${lines}{"sha256":"${createHash('sha256').update(lines).digest('hex')}"}\n`);

async function saved(bytes) {
  const file = newPath();
  await writeFile(file, bytes);
  return file;
}

test('a backup cut at any byte is refused, and so is one with any byte of its content changed @thorough', async () => {
  const whole = sealed(FORMAT_1);
  const isRefused = async (bytes) =>
    expect(checkBackup(await saved(bytes))).rejects.toMatchObject({ name: 'BadBackup' });
  // Bytes 3 to 9 are gzip's flags, time and system.
  for (let at = 0; at < whole.length; at++) {
    await isRefused(whole.subarray(0, at));
    if (at < 3 || at > 9) await isRefused(whole.with(at, whole[at] ^ 1));
  }
  await isRefused(gzipSync(FORMAT_1));
  await isRefused(Buffer.concat([whole, whole]));
  expect((await checkBackup(await saved(whole))).rowsIn.get('people')).toBe(1);
});

test('a restore that fails leaves nothing, and one from the first release is migrated', async () => {
  const store = await place();
  const orphaned = await saved(sealed(FORMAT_1.replace('["w","Team"', '["x","Team"')));
  await expect(restore(store, orphaned)).rejects.toThrow('violates foreign key constraint');
  const later = await saved(sealed(FORMAT_1.replace('people"]', 'people","0002_to_come"]')));
  await expect(restore(store, later)).rejects.toThrow('it has the migration 0002_to_come');

  // Any table left by those would make this one refuse.
  await restore(store, await saved(sealed(FORMAT_1)));
  const { prisma, close } = await openDatabase(store);
  const members = await prisma.membership
    .findMany({ include: { person: true, workspace: true } })
    .finally(close);
  expect(members).toMatchObject([
    {
      joinedAt: new Date('2026-01-02T03:04:05.678Z'),
      person: { name: 'Zoë' },
      workspace: { name: 'Team', sample: false },
    },
  ]);
});

test('tables that no list names keep every value, their ties and their counters @thorough', async () => {
  const release = await laterRelease(`
    CREATE TABLE "odd ""things""" (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      parent bigint REFERENCES "odd ""things""",
      "order" text, list text[], figure double precision, doc jsonb, bytes bytea, wait interval,
      twice bigint GENERATED ALWAYS AS (id * 2) STORED
    );
    INSERT INTO "odd ""things""" ("order") VALUES ('seeded')`);
  const [from, to] = [await place(release), await place(release)];
  await (await openDatabase(from)).close();
  await query(
    from,
    String.raw`
    INSERT INTO "odd ""things""" (parent, "order", list, figure, doc, bytes, wait) VALUES
      (400, '', '{"",NULL,"NULL","a,b"}', 0.1::float8 + 0.2, 'null', '\x00ff', '-1 day 2 seconds'),
      (2, 'null', '{}', 'NaN', '{"n": 9007199254740993.10}', '', NULL),
      (NULL, E'\r\n\\', NULL, '-0', NULL, NULL, NULL) ${Array(397).fill(`, (1, repeat('😀', 2000), NULL, 1e-320, '""', NULL, NULL)`).join('')};
    CREATE TABLE another_programs AS SELECT 1 AS one`,
  );

  const file = newPath();
  await writeBackup(from, createWriteStream(file));
  expect(await restore(to, file)).toEqual({ leftOut: ['another_programs'] });
  const everything = 'SELECT every::text FROM "odd ""things""" every ORDER BY id';
  const rows = await query(from, everything);
  expect(rows).toHaveLength(401);
  expect(await query(to, everything)).toEqual(rows);
  expect(await query(to, 'INSERT INTO "odd ""things""" DEFAULT VALUES RETURNING id')).toEqual([
    { id: '402' },
  ]);
});

test('another program’s database is not restored into @thorough', async () => {
  const store = await place();
  await query(store, 'CREATE TABLE migrations (version integer); CREATE TABLE orders (id integer)');
  await expect(restore(store, await saved(sealed(FORMAT_1)))).rejects.toThrow(
    'is not empty: it has a table named orders',
  );
});

test.runIf(serverUrl)('a backup of a database in use is of one moment', async () => {
  const [live, copy] = [await place(), await place()];
  const { prisma, close } = await openDatabase(live);
  onTestFinished(close);
  await prisma.workspace.create({ data: { id: 'before', name: 'Before' } });
  // More than the streams between can hold, so that the backup waits here, short of `workspaces`.
  await prisma.$executeRaw`
    INSERT INTO people (id, name) SELECT n, md5(n::text) FROM generate_series(1, 50000) n`;

  const chunks = [];
  const output = new Writable({
    write(chunk, _encoding, done) {
      if (chunks.push(chunk) > 1) return done();
      prisma.workspace.create({ data: { id: 'during', name: 'During' } }).then(() => done(), done);
    },
  });
  await writeBackup(live, output);
  await restore(copy, await saved(Buffer.concat(chunks)));
  expect(await query(copy, 'SELECT id FROM workspaces')).toEqual([{ id: 'before' }]);
  expect(await prisma.workspace.count()).toBe(2);
});
