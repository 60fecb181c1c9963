import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient as GeneratedClient } from './generated/client';
import type { Postgres } from './postgres';
import { withPrepared, type PrismaClient } from './prepared';

export interface Connected {
  pool: pg.Pool;
  prisma: PrismaClient;
  /** Also releases the Postgres. */
  close: () => Promise<void>;
}

/** A transaction may queue for the embedded database's one connection behind a busy room. */
const TRANSACTION_WAIT_MS = 30_000;

export function connect(postgres: Postgres): Connected {
  const pool = new pg.Pool({
    ...postgres.pool,
    // Prisma sends times with no zone. In any other, one in a skipped hour would come back changed.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'`),
  });
  // The pool drops an idle connection that breaks. Prisma listens for that only while connected, and
  // `pool.end()` returns before the connections have closed, so one could otherwise end the process.
  pool.on('error', () => {});
  const prisma = new GeneratedClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: TRANSACTION_WAIT_MS, timeout: TRANSACTION_WAIT_MS },
  });
  const close = async () => {
    await prisma.$disconnect();
    await pool.end();
    await postgres.release();
  };
  return { pool, prisma: withPrepared(prisma, pool, postgres.isEmbedded), close };
}
