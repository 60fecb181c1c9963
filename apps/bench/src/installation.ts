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

const migrationsFolder = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
const ADMIN = { email: 'admin@example.com', password: randomUUID() };
/** One for the whole run, so that a log signed for one installation verifies in the others. */
const SECRET = `${randomUUID()}${randomUUID()}`;

async function newDatabase(serverUrl: string): Promise<string> {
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
  const config = readConfig({
    PORT: '0',
    COUNCIL_DATA_DIR: dataFolder,
    COUNCIL_SECRET: SECRET,
    DATABASE_URL: url,
  });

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
      return { api: clientAt(server.url, await signIn(server.url, ADMIN)), close: server.close };
    },
    remove: () => rm(dataFolder, { recursive: true, force: true }),
  };
}
export type Installation = Awaited<ReturnType<typeof install>>;
