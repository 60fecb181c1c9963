import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, inject } from 'vitest';
import { bundleIn, ROOT } from './bundles';

export { ROOT };

/** Shared by the files of one worker. */
let bundled;

/**
 * The command, for one test file. It runs in a scratch folder and inherits no variable, so no real
 * key or data folder is within its reach.
 */
export function builtCommand() {
  const folders = { built: '', scratch: '' };
  const bin = () => join(folders.built, 'apps/cli/bin/council.js');
  let files = 0;

  beforeAll(async () => {
    folders.built = await (bundled ??= bundleIn(inject('bundles')));
    folders.scratch = await mkdtemp(join(tmpdir(), 'council-cli-'));
  });
  afterAll(() => rm(folders.scratch, { recursive: true, force: true }));

  const optionsWith = (env) => ({
    cwd: folders.scratch,
    env: { COUNCIL_DATA_DIR: join(folders.scratch, 'data'), ...env },
  });
  const start = (args: string[], env = {}) =>
    spawn(process.execPath, [bin(), ...args], optionsWith(env));

  /** Saves text or bytes as they are, and anything else as JSON. */
  async function save(content: unknown): Promise<string> {
    const name = `file-${++files}`;
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    await writeFile(join(folders.scratch, name), isRaw ? content : JSON.stringify(content));
    return name;
  }

  const council = (args: string[], env = {}) => finished(start(args, env));
  const run = async (content: unknown, flags: string[] = [], env = {}) =>
    council(['run', await save(content), ...flags], env);

  /** Runs lines from the manual, with `council` standing for this build. */
  function shell(lines: string, env = {}) {
    const command = `council() { "${process.execPath}" "${bin()}" "$@"; }`;
    return finished(
      spawn(
        'bash',
        ['--norc', '-ec', `${command}\n${lines}`],
        optionsWith({ PATH: process.env.PATH, ...env }),
      ),
    );
  }

  /** Gives the command a terminal, through util-linux's `script`, and types each answer at its prompt. */
  function onTerminal(args: string[], env = {}, answers: [prompt: string, keys: string][] = []) {
    const line = [process.execPath, bin(), ...args].map((word) => `'${word}'`).join(' ');
    const child = spawn(
      'script',
      ['--quiet', '--return', '--command', `stty cols 100 rows 30; ${line}`, '/dev/null'],
      optionsWith({ PATH: process.env.PATH, ...env }),
    );
    const waiting = [...answers];
    let stdout = '';
    child.stdout.setEncoding('utf8').on('data', (shown) => {
      stdout += shown;
      if (waiting[0] && stdout.includes(waiting[0][0])) child.stdin.write(waiting.shift()[1]);
    });
    return once(child, 'close').then(([code]) => ({ code, stdout }));
  }
  return { folders, bin, start, save, council, run, shell, onTerminal };
}

/** Runs one of the checkout's scripts. It inherits no variable, so no real key is within its reach. */
export const script = (main: string, env: NodeJS.ProcessEnv, ...args: string[]) =>
  finished(spawn(process.execPath, ['--import', 'tsx', main, ...args], { cwd: ROOT, env }));

export async function finished(child) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}
