import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { CannotOpenDatabase, DatabaseInUse } from './errors';
import type { Postgres } from './postgres';

const CONNECT_TIMEOUT_MS = 10_000;
const RECLAIM_MS = 1_000;
const LOCK_NOT_AVAILABLE = '55P03';

/** Nodes that meet in Redis share a database. One that keeps its jobs and rooms to itself cannot. */
export type Claim = 'sole' | 'shared';

const LOCKS: Record<Claim, string> = {
  sole: 'pg_advisory_lock',
  shared: 'pg_advisory_lock_shared',
};

export async function claimServer(connectionString: string, claim: Claim): Promise<Postgres> {
  const pool = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  let holder: pg.Client | undefined;
  let released = false;

  async function take(): Promise<void> {
    const client = new pg.Client(pool);
    // Losing this connection loses only the claim, which is no reason to end a meeting.
    client.on('error', () => {});
    try {
      await client.connect();
      // The wait covers a node that has just died and whose connection is still being closed.
      await client.query(
        `SET lock_timeout = '2s'; SELECT ${LOCKS[claim]}(hashtext('council node'))`,
      );
    } catch (error) {
      await client.end();
      throw explain(error);
    }
    if (released) return client.end();
    holder = client.once('end', () => void takeAgain());
  }

  async function takeAgain(): Promise<void> {
    await setTimeout(RECLAIM_MS, undefined, { ref: false });
    if (!released) await take().catch(() => void takeAgain());
  }

  await take();
  return {
    pool,
    async release() {
      released = true;
      await holder?.end();
    },
  };
}

/** Claims nothing, so it works beside a running server. */
export async function reachServer(connectionString: string): Promise<Postgres> {
  const pool = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  try {
    const client = new pg.Client(pool);
    await client.connect().finally(() => client.end());
  } catch (error) {
    throw explain(error);
  }
  return { pool, release: async () => {} };
}

function explain(error: unknown): CannotOpenDatabase {
  if (error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE) {
    return new DatabaseInUse(
      'The database at DATABASE_URL is in use by another Council process. Stop that one first, or, to run several nodes, give each the same REDIS_URL.',
    );
  }
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return new CannotOpenDatabase(
    `The database at DATABASE_URL could not be opened: ${cause instanceof Error ? cause.message : String(cause)}`,
    { cause },
  );
}
