import pg from 'pg';
import { CannotOpenDatabase } from './errors';
import type { Postgres } from './postgres';

const CONNECT_TIMEOUT_MS = 10_000;
const LOCK_NOT_AVAILABLE = '55P03';

/** Jobs and rooms live in one process, so a second node on the same database is turned away. */
export async function claimServer(connectionString: string): Promise<Postgres> {
  const pool = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const holder = new pg.Client(pool);
  // Losing this connection loses only the claim, which is no reason to end a meeting.
  holder.on('error', () => {});

  try {
    await holder.connect();
    // The wait covers a node that has just died and whose connection is still being closed.
    await holder.query(
      `SET lock_timeout = '2s'; SELECT pg_advisory_lock(hashtext('council node'))`,
    );
  } catch (error) {
    await holder.end();
    throw new CannotOpenDatabase(explain(error), { cause: error });
  }
  return { pool, release: () => holder.end() };
}

function explain(error: unknown): string {
  if (error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE) {
    return 'The database at DATABASE_URL is in use by another Council process. Stop that one first.';
  }
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return `The database at DATABASE_URL could not be opened: ${cause instanceof Error ? cause.message : String(cause)}`;
}
