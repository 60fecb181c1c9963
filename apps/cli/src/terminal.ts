import { printable } from '@council/engine';
import { EXIT } from './exit';

/** So that nobody's text can pass for a line of ours, or give the terminal orders. */
export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ');

/** Progress and problems. */
export function tell(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${oneLine(line)}\n`);
}

/** A reader that leaves early, as `head` does, is no fault. Output lost to a full disk is. */
export function allowClosedPipes(): void {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    tell(`The output could not be written: ${message}`);
    process.exit(EXIT.failed);
  });
  // There is nowhere left to tell of it, and the result is still wanted.
  process.stderr.on('error', () => {});
}
