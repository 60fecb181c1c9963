import { printable } from '@council/engine';

/** Progress and problems, one line each, so that nobody's text can pass for a line of ours. */
export function tell(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line).replace(/\s+/g, ' ')}\n`);
}

/** A reader that leaves early, as `head` does, is no fault. */
export function allowClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}
