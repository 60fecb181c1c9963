import { spawn, spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultJson, startMockProvider } from '@council/testing';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { builtCommand } from './command';

const { bin, folders } = builtCommand();
const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

/** The `script` of macOS and the BSDs takes other flags. */
const hasScript = String(spawnSync('script', ['--version']).stdout).includes('util-linux');

const ESC = '\u001B';
const COLOUR = new RegExp(`${ESC}\\[[\\d;]*m`);
/** All that drawing in place needs: moving, erasing a line, colour, and drawing at one stroke. */
const DRAWING = new RegExp(`${ESC}\\[(?:\\d*[ABGK]|\\d+m|\\?2026[hl])`, 'g');

/** Runs the command on a pseudo-terminal, with its result sent to a file. */
function onTerminal(flags: string, env = {}) {
  const command = `"${process.execPath}" "${bin()}" run Go? --model compatible/one ${flags}`;
  const child = spawn(
    'script',
    ['-qec', `stty cols 80 rows 24; exec ${command} > result`, '/dev/null'],
    {
      cwd: folders.scratch,
      env: { PATH: process.env.PATH, TERM: 'xterm-256color', ...mock.envFor('compatible'), ...env },
    },
  );
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  const shows = (words: string) =>
    new Promise<void>((resolve) =>
      child.stdout.on('data', () => screen.includes(words) && resolve()),
    );
  const ended = new Promise((resolve) => child.on('close', resolve)).then(async (code) => {
    return { code, screen, result: await readFile(join(folders.scratch, 'result'), 'utf8') };
  });
  return { shows, ended, type: (keys: string) => child.stdin.write(keys) };
}

/** The first call stops after `speech` until `hold` settles. */
function speaking(speech: string, hold: Promise<unknown>) {
  mock.reply((request) => {
    const whole = JSON.stringify({ ...defaultJson(request), speech });
    const cut = whole.indexOf('",');
    if (request === mock.requests[0])
      return { chunks: [whole.slice(0, cut), whole.slice(cut)], hold };
  });
}

describe.runIf(hasScript)('on a terminal @thorough', () => {
  test('a model’s words show as they come, and give the terminal no orders', async () => {
    const terminal = onTerminal('--rounds 1');
    speaking(
      `${ESC}]0;title\u0007${ESC}[2J\u009B2J\r\nStill talking`,
      terminal.shows('Still talking'),
    );
    const { code, screen, result } = await terminal.ended;

    expect(code).toBe(0);
    expect(screen).toMatch(/Round 1: .* has the floor[^]*Still talking[^]*Ctrl-C stops/);
    expect(screen).toMatch(COLOUR);
    expect(screen.replace(DRAWING, '').replaceAll('\r\n', '')).not.toMatch(/\p{Cc}/u);
    expect(screen.split('Ctrl-C stops').at(-1), 'the rows are erased').toContain(`${ESC}[2K`);
    expect(result).toMatch(/^# Go\?\n[\P{Cc}\n]*$/u);
  });

  test('a sealed turn shows only its length, and NO_COLOR is obeyed', async () => {
    const terminal = onTerminal('--protocol collaborate', { NO_COLOR: '1' });
    speaking('A secret', terminal.shows('under seal, '));
    const { code, screen } = await terminal.ended;
    expect(code).toBe(0);
    expect(screen).not.toContain('secret');
    expect(screen).not.toMatch(COLOUR);
  });

  test('that is dumb, there are only plain lines', async () => {
    const { screen } = await onTerminal('--rounds 1', { TERM: 'dumb' }).ended;
    expect(screen).toContain('has the floor');
    expect(screen).not.toContain(ESC);
  });

  test('Ctrl-C closes the call, and exits 130 with no result', async () => {
    const terminal = onTerminal('');
    speaking('Still talking', new Promise(() => {}));
    await terminal.shows('Still talking');
    terminal.type('\u0003');

    const { code, screen, result } = await terminal.ended;
    await mock.requests[0]!.closed;
    expect([code, result, mock.requests.length]).toEqual([130, '', 1]);
    expect(screen).toContain('the session was stopped');
  });
});
