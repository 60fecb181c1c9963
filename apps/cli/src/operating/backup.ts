import { stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { checkBackup, writeBackup, type CheckedBackup } from '@council/db';
import { plural } from '@council/engine';
import { BadFile, type ExitCode } from '../exit';
import { pathOf } from '../read-text';
import { tell } from '../terminal';
import { operate, say } from './operate';
import type { Settings } from './settings';
import { writeWhole } from './write-whole';

export function backUp(file: string, options: { force?: boolean }): Promise<ExitCode> {
  const operation = { subject: file, otherwise: 'No backup was written.' };
  return operate(operation, async (settings, signal) => {
    if (file === '-') throw new BadFile('a backup goes to a file, not to standard output');
    const path = await targetOf(file);
    const backup = await writeWhole(path, options, async (output, draft) => {
      await writeBackup(settings.place, output, signal);
      return checkBackup(draft, signal);
    });
    say(path);
    tell(`Backed up ${contentsOf(backup)}.`, aboutTheSecret(settings, backup));
  });
}

async function targetOf(typed: string): Promise<string> {
  const path = pathOf(typed);
  const isFolder = typed.endsWith(sep) || (await stat(path).catch(() => undefined))?.isDirectory();
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  return isFolder ? join(path, `council-${time}.backup`) : path;
}

export function contentsOf({ rowsIn }: CheckedBackup): string {
  const count = (table: string, noun: string) => plural(rowsIn.get(table) ?? 0, noun);
  return `${count('workspaces', 'workspace')}, ${count('session_summaries', 'session')} and ${count('events', 'event')}`;
}

function aboutTheSecret({ config, secret }: Settings, backup: CheckedBackup): string {
  const keep =
    'Keep the secret with this backup, which does not hold it and cannot be restored without it.';
  if (config.keys.fingerprint === backup.secretFingerprint) return `${keep} It is in ${secret}.`;
  const here = secret ? `The one in ${secret} is not it` : 'It is not here';
  return `${keep} ${here}: take the server’s COUNCIL_SECRET, or the file named "secret" in its data folder.`;
}
