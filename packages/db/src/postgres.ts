import type { PoolConfig } from 'pg';

/** A running Postgres that this process has to itself. */
export interface Postgres {
  pool: PoolConfig;
  release: () => Promise<void>;
}
