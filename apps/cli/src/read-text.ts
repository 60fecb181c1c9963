import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { MEGABYTE, textOfFile } from '@council/engine';
import { BadFile, messageOf } from './exit';
import { tell } from './terminal';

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

export const pathOf = (typed: string): string => resolve(typedIn(process.env), typed);

export const readFault = (error: NodeJS.ErrnoException): BadFile =>
  new BadFile(READ_FAULTS[error.code ?? ''] ?? messageOf(error));

export const STANDARD_INPUT = '-';

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? 'standard input' : file);

/** Stops once past the limit, so that a huge file or an endless pipe is refused at once. */
export async function readBytes(file: string, limit: number): Promise<Buffer> {
  const isInput = file === STANDARD_INPUT;
  if (isInput && process.stdin.isTTY) tell('Reading standard input. End it with Ctrl-D.');
  const stream: AsyncIterable<Buffer> = isInput ? process.stdin : createReadStream(pathOf(file));
  const chunks: Buffer[] = [];
  let length = 0;
  async function read() {
    for await (const chunk of stream) {
      chunks.push(chunk);
      if ((length += chunk.length) > limit) break;
    }
  }
  await read().catch((error: NodeJS.ErrnoException) => {
    throw readFault(error);
  });
  return Buffer.concat(chunks);
}

export const readText = async (file: string, megabytes: number): Promise<string> =>
  textOfFile(await readBytes(file, megabytes * MEGABYTE), megabytes);
