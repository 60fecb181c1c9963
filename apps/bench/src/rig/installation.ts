import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readConfig, startServer } from '@council/api';
import { openDatabase } from '@council/db';
import { createSigner } from '@council/engine';
import pg from 'pg';
import { clientAt, signIn } from './client';
import { startProgram } from './program';

// From the bundle's folder.
const SERVER = '../../web/dist/server.js';
const migrationsFolder = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
const ADMIN = { email: 'admin@example.com', password: randomUUID() };
/** One for the whole run, so that a log signed for one installation verifies in the others. */
const SECRET = `${randomUUID()}${randomUUID()}`;

export async function newDatabase(serverUrl: string): Promise<string> {
  const name = `bench_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

/** A throwaway Council with one admin and an empty workspace. With no server, its store is embedded. */
export async function install(postgresUrl?: string) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'council-bench-'));
  const url = postgresUrl && (await newDatabase(postgresUrl));
  const env = {
    PORT: '0',
    COUNCIL_DATA_DIR: dataFolder,
    COUNCIL_SECRET: SECRET,
    COUNCIL_LOG_LEVEL: 'error',
    COUNCIL_TRUSTED_PROXIES: '1',
    DATABASE_URL: url ?? '',
  };
  const config = readConfig(env);
  const signInAt = (origin: string) => signIn(origin, { as: 'password', ...ADMIN });
  const remove = () => rm(dataFolder, { recursive: true, force: true });

  const first = await startServer({ config, migrationsFolder });
  const { workspaceId } = await clientAt(first.url)
    .accounts.setUp.mutate({
      ...ADMIN,
      token: first.setupLink?.split('/').at(-1) ?? '',
      name: 'Admin',
      workspaceName: 'Benchmark',
    })
    .finally(first.close);

  return {
    config,
    workspaceId,
    signer: createSigner(config.keys.signing),
    /** For loading, while no server runs. */
    open: () =>
      openDatabase({
        url,
        dataFolder,
        migrationsFolder,
        secretFingerprint: config.keys.fingerprint,
      }),
    async serve() {
      const server = await startServer({ config, migrationsFolder });
      return { api: clientAt(server.url, await signInAt(server.url)), close: server.close };
    },
    /** The production build, in a process of its own, with the admin signed in. */
    async start(settings: Record<string, string> = {}) {
      const program = await startProgram(SERVER, { ...env, ...settings });
      const cookie = await signInAt(program.url);
      return { ...program, workspaceId, cookie, api: clientAt(program.url, cookie) };
    },
    remove,
    [Symbol.asyncDispose]: remove,
  };
}
export type Installation = Awaited<ReturnType<typeof install>>;
export type Node = Awaited<ReturnType<Installation['start']>>;
