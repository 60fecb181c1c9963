import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, rmSync } from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { BadFile, messageOf } from '../exit';

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'there is no permission to write there',
};

/** Writes a private draft beside the file. It takes the file's name only once it is whole and on disk. */
export async function writeWhole<Result>(
  path: string,
  { force = false },
  write: (output: Writable, draft: string) => Promise<Result>,
): Promise<Result> {
  await requireFree(path, force);
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open').catch((error: NodeJS.ErrnoException) => {
    throw new BadFile(WRITE_FAULTS[error.code ?? ''] ?? messageOf(error));
  });
  const discard = () => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    const result = await write(output, draft);
    await requireFree(path, force);
    await rename(draft, path);
    return result;
  } finally {
    output.destroy();
    process.off('exit', discard);
    discard();
  }
}

async function requireFree(path: string, force: boolean): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return;
  if (!found.isFile()) throw new BadFile('it is not an ordinary file');
  if (!force)
    throw new BadFile('it exists already. Name another file, or add --force to replace it');
}
