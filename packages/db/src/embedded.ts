// oxlint-disable-next-line typescript/triple-slash-reference -- importers need these types too
/// <reference path="./file-lock.d.ts" />
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { tryLock } from 'fs-native-extensions';
import { CannotOpenDatabase, DatabaseInUse } from './errors';
import { embeddedFiles, type Postgres } from './postgres';

const PORT = 5432;

export async function startEmbedded(dataFolder: string): Promise<Postgres> {
  const lock = await lockFolder(dataFolder);

  const files = embeddedFiles(dataFolder);
  if (!existsSync(files)) await initialise(files);
  const db = await PGlite.create(files);

  // PGlite takes any password, so the folder's permissions are the only guard. It is not the data
  // folder because a socket's path must be short.
  const host = await mkdtemp(join(tmpdir(), 'council-'));
  // A replacement for a dropped connection can arrive before the old one is gone.
  const server = new PGLiteSocketServer({
    db,
    path: join(host, `.s.PGSQL.${PORT}`),
    maxConnections: 2,
  });
  await server.start();

  return {
    isEmbedded: true,
    // PGlite is one session: statements from a second connection would land inside the first's.
    pool: {
      host,
      port: PORT,
      user: 'postgres',
      database: 'postgres',
      max: 1,
      idleTimeoutMillis: 0,
    },
    async release() {
      await server.stop();
      await db.close();
      await rm(host, { recursive: true, force: true });
      await lock.close();
    },
  };
}

/** PGlite lets two processes open one folder, and loses commits. The kernel frees this lock on exit. */
async function lockFolder(dataFolder: string) {
  const lock = await mkdir(dataFolder, { recursive: true, mode: 0o700 })
    .then(() => open(join(dataFolder, 'lock'), 'a'))
    .catch((error: Error) => {
      throw new CannotOpenDatabase(
        `The folder ${dataFolder} cannot be written to (${error.message}). Set COUNCIL_DATA_DIR to another.`,
      );
    });
  if (tryLock(lock.fd)) return lock;
  await lock.close();
  throw new DatabaseInUse(
    `The database in ${dataFolder} is in use by another Council process. Stop that one, or set COUNCIL_DATA_DIR to another folder.`,
  );
}

/** Built aside and then moved, so that an interrupted first start leaves nothing half made. */
async function initialise(files: string): Promise<void> {
  const draft = `${files}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, files);
}
