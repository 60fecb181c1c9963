import { printable } from '@council/engine';

/** Progress and problems, one line each, so that nobody's text can pass for a line of ours. */
export function tell(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line).replace(/\s+/g, ' ')}\n`);
}

/** JSON leaves DEL and the C1 controls raw. Escaping them keeps the value and spares the terminal. */
export function toJson(value: unknown): string {
  const escape = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007F-\u009F]/g, escape)}\n`;
}

/** A reader that leaves early, as `head` does, is no fault. */
export function allowClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}
