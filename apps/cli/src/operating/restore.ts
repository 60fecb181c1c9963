import { access, constants, stat } from 'node:fs/promises';
import { checkBackup, migrationsAfter, restoreBackup, secretFile } from '@council/db';
import { plural } from '@council/engine';
import { BadFile, type ExitCode } from '../exit';
import { pathOf, readFault } from '../read-text';
import { contentsOf } from './backup';
import { operate, say } from './operate';
import { nameOfDatabase, type Settings } from './settings';

export function restore(file: string, { check = false }): Promise<ExitCode> {
  const operation = { subject: file, otherwise: 'Nothing was changed.' };
  return operate(operation, async (settings, signal) => {
    const { place, config } = settings;
    const path = await requireFile(pathOf(file));
    const backup = await checkBackup(path, signal);
    const later = await migrationsAfter(backup, place.migrationsFolder);
    if (backup.secretFingerprint !== config.keys.fingerprint) throw needsItsSecret(settings);

    const contents = `${contentsOf(backup)}, as of ${backup.madeAt}`;
    if (check) return say(`The backup is whole, and the secret is its own. It holds ${contents}.`);

    const { leftOut } = await restoreBackup(place, path, backup, signal);
    say(`Restored ${contents}, into ${nameOfDatabase(place)}.`);
    if (later.length > 0)
      say(`Brought it up to this release, with ${plural(later.length, 'migration')}.`);
    if (leftOut.length > 0)
      say(`Left out the tables that are not Council’s: ${leftOut.join(', ')}.`);
  });
}

/** A pipe will not do: the backup is read once to be checked, and again to be restored. */
async function requireFile(path: string): Promise<string> {
  await access(path, constants.R_OK).catch((error: NodeJS.ErrnoException) => {
    throw readFault(error);
  });
  if (!(await stat(path)).isFile()) throw new BadFile('this is a folder or a pipe, not a file');
  return path;
}

function needsItsSecret({ secret, place }: Settings): BadFile {
  const found = secret
    ? `it was made under another secret than the one in ${secret}`
    : 'it needs the secret that it was made under, and there is none here';
  const orFile =
    secret === 'COUNCIL_SECRET' ? '' : `, or copy its file to ${secretFile(place.dataFolder)}`;
  return new BadFile(`${found}. Set COUNCIL_SECRET to the backup’s secret${orFile}`);
}
