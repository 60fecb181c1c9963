import { existsSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { secretFile } from '@council/db';
import { messageOf } from '../exit';
import type { Settings } from '../operating/settings';
import { about, type Finding } from './finding';

const { ok, note } = about('Secret');

export async function checkSecret({ secret, place }: Settings): Promise<Finding[]> {
  if (!secret)
    return [note('None is set, and there is none in the data folder. A first start makes one.')];
  const file = secretFile(place.dataFolder);
  const isShared = secret !== 'COUNCIL_SECRET' && ((await stat(file)).mode & 0o077) !== 0;
  return isShared
    ? [note(`Others have access to ${secret}.`, `Run: chmod 600 ${file}`)]
    : [ok(`It is in ${secret}. Keep a copy with your backups.`)];
}

/** The server writes there to embed a database or to make a secret, and makes the folder if it must. */
export async function checkDataFolder({ secret, place }: Settings): Promise<Finding[]> {
  if (place.url && secret) return [];
  let nearest = place.dataFolder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    // The slash makes a file fail.
    await access(`${nearest}/`, constants.W_OK);
    return [];
  } catch (error) {
    const text = `${place.dataFolder} cannot be written to (${messageOf(error)}).`;
    return [
      about('Data folder').fault(
        text,
        'Give this user the folder, or set COUNCIL_DATA_DIR to another.',
      ),
    ];
  }
}
