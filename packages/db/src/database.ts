import { PrismaPg } from '@prisma/adapter-pg';
import { runner } from 'node-pg-migrate';
import pg from 'pg';
import { CannotOpenDatabase } from './errors';
import { claimServer, type Claim } from './external';
import { PrismaClient } from './generated/client';
import type { Postgres } from './postgres';
import { catchUpProjections } from './projections/catch-up';

export interface DatabaseOptions {
  /** A PostgreSQL server. Without one, Postgres is embedded in the data folder. */
  url?: string;
  /** On that server. An embedded database is always one process's alone. */
  claim?: Claim;
  dataFolder: string;
  migrationsFolder: string;
  secretFingerprint: string;
}

export interface Database {
  prisma: PrismaClient;
  close: () => Promise<void>;
}

/** A transaction may queue for the embedded database's one connection behind a busy room. */
const TRANSACTION_WAIT_MS = 30_000;

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const postgres = await startPostgres(options);
  const pool = new pg.Pool({
    ...postgres.pool,
    // Prisma sends times with no zone. In any other, one in a skipped hour would come back changed.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'`),
  });
  // The pool drops an idle connection that breaks. Prisma listens for that only while connected, and
  // `pool.end()` returns before the connections have closed, so one could otherwise end the process.
  pool.on('error', () => {});
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: TRANSACTION_WAIT_MS, timeout: TRANSACTION_WAIT_MS },
  });
  const close = async () => {
    await prisma.$disconnect();
    await pool.end();
    await postgres.release();
  };

  try {
    await migrate(pool, options.migrationsFolder);
    await requireSameSecret(prisma, options.secretFingerprint);
    await catchUpProjections(prisma);
  } catch (error) {
    await close();
    throw error;
  }
  return { prisma, close };
}

async function startPostgres({
  url,
  claim = 'sole',
  dataFolder,
}: DatabaseOptions): Promise<Postgres> {
  if (url) return claimServer(url, claim);
  const { startEmbedded } = await import('./embedded');
  return startEmbedded(dataFolder);
}

async function migrate(pool: pg.Pool, dir: string): Promise<void> {
  const dbClient = await pool.connect();
  try {
    await runner({
      dbClient,
      dir,
      direction: 'up',
      migrationsTable: 'migrations',
      singleTransaction: true,
      advisoryLockMode: 'wait',
      log: () => {},
    });
  } finally {
    dbClient.release();
  }
}

async function requireSameSecret(prisma: PrismaClient, secretFingerprint: string): Promise<void> {
  // Prisma's upsert would read and then write, and two nodes may be starting at once.
  const data = { id: 1, secretFingerprint };
  await prisma.installation.createMany({ data, skipDuplicates: true });
  const installation = await prisma.installation.findUniqueOrThrow({ where: { id: 1 } });
  if (installation.secretFingerprint !== secretFingerprint) {
    throw new CannotOpenDatabase(
      'This database was set up with another secret, which its stored keys and signatures need. Set COUNCIL_SECRET to that one, or restore the file named "secret" in the data folder.',
    );
  }
}
