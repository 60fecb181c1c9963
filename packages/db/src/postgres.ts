import { join } from 'node:path';
import type { PoolConfig } from 'pg';

/** Where an installation's database is. */
export interface Place {
  /** A PostgreSQL server. Without one, Postgres is embedded in the data folder. */
  url?: string;
  dataFolder: string;
  migrationsFolder: string;
}

/** A running Postgres, which this process may use until it releases it. */
export interface Postgres {
  pool: PoolConfig;
  isEmbedded?: true;
  release: () => Promise<void>;
}

export const embeddedFiles = (dataFolder: string): string => join(dataFolder, 'postgres');
