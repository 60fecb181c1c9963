import { hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

type Environment = Record<string, string | undefined>;

/** One key for each purpose, all from the one secret. */
export interface Keys {
  cookie: string;
  encryption: Uint8Array;
  signing: Uint8Array;
  /** Safe to store: it tells whether a secret is the right one, and nothing else. */
  fingerprint: string;
}

export function dataFolder(env: Environment): string {
  return resolve(env.COUNCIL_DATA_DIR?.trim() || join(homedir(), '.council'));
}

/** From `COUNCIL_SECRET`, or else from the secret in the data folder, which is made on first use. */
export function loadKeys(env: Environment): Keys {
  const secret = env.COUNCIL_SECRET?.trim() || storedSecret(dataFolder(env));
  const derive = (purpose: string) =>
    Buffer.from(hkdfSync('sha256', secret, 'council', purpose, 32));
  return {
    cookie: derive('cookie').toString('hex'),
    encryption: derive('encryption'),
    signing: derive('signing'),
    fingerprint: derive('fingerprint').toString('hex'),
  };
}

export const secretFile = (folder: string): string => join(folder, 'secret');

/** Whether `loadKeys` would find a secret, and so make none. */
export const hasSecret = (env: Environment): boolean =>
  Boolean(env.COUNCIL_SECRET) || existsSync(secretFile(dataFolder(env)));

function storedSecret(folder: string): string {
  const file = secretFile(folder);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Appending lets two first starts race safely: both then read the first line.
    writeFileSync(file, `${randomBytes(32).toString('hex')}\n`, { flag: 'a', mode: 0o600 });
  }
  const [secret] = readFileSync(file, 'utf8').split(/\s/);
  if (!secret) throw new Error(`${file} is empty. Restore it, or set COUNCIL_SECRET.`);
  return secret;
}
