import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MEGABYTE, textOfFile } from '@council/engine';
import { BadFile, messageOf } from './exit';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

/** npm runs our `council` script in the checkout, and keeps the user's own folder in INIT_CWD. */
function typedIn({ npm_lifecycle_event, npm_package_name, INIT_CWD }: NodeJS.ProcessEnv): string {
  const throughScript = npm_lifecycle_event === 'council' && npm_package_name === 'council';
  return (throughScript && INIT_CWD) || process.cwd();
}

/** Reads no further than the limit, so that a huge file or an endless pipe is refused at once. */
export async function readText(file: string, megabytes: number): Promise<string> {
  const limit = megabytes * MEGABYTE;
  const stream = createReadStream(resolve(typedIn(process.env), file), { end: limit });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw new BadFile(READ_FAULTS[error.code ?? ''] ?? messageOf(error));
  });
  return textOfFile(bytes, megabytes);
}
