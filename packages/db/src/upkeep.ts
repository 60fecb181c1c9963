import type pg from 'pg';
import { z } from 'zod';
import { select } from './select';

/** A start after a crash replays all that was written since the last checkpoint. */
const MOST_WAL_BYTES = 32_000_000;

const Activity = z.tuple([z.object({ transactions: z.string(), walBytes: z.coerce.number() })]);
const ACTIVITY = `
  SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS transactions,
    pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn) AS "walBytes"
  FROM pg_control_checkpoint()`;

/** By autovacuum's default thresholds, and by growth, since its counts do not outlast a restart. */
const OVERDUE = `
  SELECT relid::regclass::text AS name
  FROM pg_stat_user_tables JOIN pg_class ON oid = relid, greatest(reltuples, 0) AS size
  WHERE n_dead_tup > 50 + 0.2 * size OR n_mod_since_analyze > 50 + 0.1 * size
    OR pg_relation_size(relid) / current_setting('block_size')::int > 10 + 1.1 * relpages
  ORDER BY n_dead_tup + n_mod_since_analyze DESC`;

/**
 * The embedded Postgres is one process, with no autovacuum and no checkpointer beside it. This gives
 * a function that does their work, to be called now and then. It runs on the server's own thread, so
 * tables are left alone until nothing has been written since the last call.
 */
export function createUpkeep(pool: pg.Pool): () => Promise<void> {
  const activity = async () => Activity.parse((await pool.query(ACTIVITY)).rows)[0];
  let seen: string | undefined;

  return async () => {
    const isQuiet = async () => (await activity()).transactions === seen;
    // Counts of changed rows are otherwise passed on only by a later statement.
    await pool.query('SELECT pg_stat_force_next_flush()');
    for (const { name } of await select(pool, z.object({ name: z.string() }), OVERDUE)) {
      if (!(await isQuiet())) break;
      await pool.query(`VACUUM (ANALYZE) ${name}`);
      // Analysing is a transaction too.
      seen = (await activity()).transactions;
    }

    const { transactions, walBytes } = await activity();
    if (walBytes > MOST_WAL_BYTES) await pool.query('CHECKPOINT');
    seen = transactions;
  };
}
