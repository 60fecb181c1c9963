import { randomBytes } from 'node:crypto';
import { readConfig, type Config } from '@council/api/operator';
import { hasSecret, secretFile, type Place } from '@council/db';
import { migrationsFolder } from '../migrations-folder';

export interface Settings {
  config: Config;
  place: Place;
  /** Where the secret is, in words. With none, the keys in `config` open nothing. */
  secret?: string;
}

/** The server's own settings. Unlike the server, a command makes no secret where it finds none. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const isFound = hasSecret(env);
  const standIn = isFound ? {} : { COUNCIL_SECRET: randomBytes(32).toString('hex') };
  const config = readConfig({ ...env, ...standIn });
  const { databaseUrl: url, dataFolder } = config;
  const where = env.COUNCIL_SECRET ? 'COUNCIL_SECRET' : `the file ${secretFile(dataFolder)}`;
  return {
    config,
    place: { url, dataFolder, migrationsFolder },
    secret: isFound ? where : undefined,
  };
}

export const nameOfDatabase = ({ url, dataFolder }: Place): string =>
  url ? 'the database at DATABASE_URL' : `the database in ${dataFolder}`;
