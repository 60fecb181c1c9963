import { BadSetting } from '@council/api/operator';
import { BadBackup, CannotOpenDatabase, DatabaseInUse } from '@council/db';
import { printable } from '@council/engine';
import { ProviderConfigError } from '@council/providers';
import { BadFile, EXIT, messageOf, type ExitCode } from '../exit';
import { tell } from '../terminal';
import { nameOfDatabase, readSettings, type Settings } from './settings';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const TIDYING_MS = 10_000;

interface Operation {
  /** What was typed to name the input, which a fault in it reads on from. */
  subject: string;
  /** What the operator can count on when it fails. */
  otherwise: string;
}

/** Runs a command that opens the database. A signal lets it tidy up, and every failure gets words. */
export async function operate(
  { subject, otherwise }: Operation,
  work: (settings: Settings, signal: AbortSignal) => Promise<void>,
): Promise<ExitCode> {
  const stopping = new AbortController();
  function stop() {
    stopping.abort();
    // A query that waits for a lock would hold up the tidying for ever.
    setTimeout(() => process.exit(EXIT.interrupted), TIDYING_MS).unref();
  }
  // Not `once`: Ctrl-C arrives twice under npm.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  let settings: Settings | undefined;
  const fail = (code: ExitCode, why: string) => {
    tell(`${why.replace(/\.?$/, '.')} ${otherwise}`);
    return code;
  };
  try {
    settings = readSettings(process.env);
    await work(settings, stopping.signal);
    return EXIT.done;
  } catch (error) {
    const why = messageOf(error);
    // A prompt reads Ctrl-C as a key, so no signal comes.
    const leftPrompt = error instanceof Error && error.name === 'ExitPromptError';
    if (stopping.signal.aborted || leftPrompt) return fail(EXIT.interrupted, 'Stopped.');
    if (error instanceof BadFile || error instanceof BadBackup) {
      return fail(EXIT.badInput, `${subject}: ${why}`);
    }
    if (error instanceof BadSetting || error instanceof ProviderConfigError) {
      return fail(EXIT.badInput, why);
    }
    if (error instanceof DatabaseInUse && settings) {
      const database = nameOfDatabase(settings.place);
      return fail(
        EXIT.failed,
        `Stop the server first: ${database} is in use by another Council process.`,
      );
    }
    return fail(EXIT.failed, error instanceof CannotOpenDatabase ? why : `It failed: ${why}`);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** A command's result, on standard output. */
export function say(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${printable(line)}\n`);
}
