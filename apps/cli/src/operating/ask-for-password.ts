import { addAbortSignal } from 'node:stream';
import { NewPassword } from '@council/api/operator';
import { textOfFile } from '@council/engine';
import password from '@inquirer/password';
import { BadFile, messageOf } from '../exit';
import { readBytes, STANDARD_INPUT } from '../read-text';

/** Far more than a password may have, so that one too long is told so. */
const MAX_BYTES = 10_000;

/** Never from an argument, which other users and the shell's history would see. */
export const askForPassword = (email: string, signal: AbortSignal): Promise<string> =>
  process.stdin.isTTY ? fromTerminal(email, signal) : fromPipe(signal);

function problemWith(typed: string): string | undefined {
  const [issue] = NewPassword.safeParse(typed).error?.issues ?? [];
  return issue && `the password ${issue.message}`;
}

async function fromTerminal(email: string, signal: AbortSignal): Promise<string> {
  const context = { output: process.stderr, signal };
  const validate = (typed: string) => problemWith(typed) ?? true;
  const first = await password({ message: `New password for ${email}:`, validate }, context);
  const second = await password({ message: 'The same again:' }, context);
  if (first !== second) throw new BadFile('the two passwords differ');
  return first;
}

async function fromPipe(signal: AbortSignal): Promise<string> {
  addAbortSignal(signal, process.stdin);
  const text = await readBytes(STANDARD_INPUT, MAX_BYTES)
    .then((bytes) => textOfFile(bytes, 1))
    .catch((error: unknown) => {
      throw new BadFile(`standard input gave no password (${messageOf(error)})`);
    });
  // Spaces may be part of it. A line break cannot be typed at the sign-in page.
  const typed = text.replace(/[\r\n]+$/, '');
  const problem = /[\r\n]/.test(typed) ? 'the password must be one line' : problemWith(typed);
  if (problem) throw new BadFile(problem);
  return typed;
}
