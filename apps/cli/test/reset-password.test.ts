import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serverUrl } from '@council/db/testing';
import { examplesIn } from '@council/testing';
import { expect, test } from 'vitest';
import { builtCommand, finished } from './command';
import {
  envOf,
  everythingIn,
  FIRST_ADMIN,
  ownServer,
  PASSWORD,
  refusal,
  setUp,
  Visitor,
} from './installation';

const { folders, council, shell, start, onTerminal } = builtCommand();
const { email } = FIRST_ADMIN;
const NEW_PASSWORD = ' a new café horse ';

function reset(server, input, who = email, env = {}) {
  const child = start(['reset-password', who], { ...envOf(server.store), ...env });
  child.stdin.on('error', () => {}).end(input);
  return finished(child);
}

async function stoppedTeam() {
  const server = await (await ownServer()).start();
  const team = await setUp(server);
  await server.stop();
  return { server, team };
}

test('the manual’s reset lets the admin in, ends the old sign-in, and is in the ledger @thorough', async () => {
  const { server, team } = await stoppedTeam();
  // As Notepad saves it.
  await writeFile(join(folders.scratch, 'new-password.txt'), `\uFEFF${NEW_PASSWORD}\r\n`);
  expect(
    await shell(examplesIn('docs/operators/doctor.md', 'sh').at(-1), envOf(server.store)),
  ).toEqual({
    code: 0,
    stdout: `Founder (${email}) has the new password, and is signed out everywhere.\n`,
    stderr: '',
  });

  await server.start();
  expect(await team.admin.me()).toBeNull();
  expect(await refusal(new Visitor(server).signIn(email, PASSWORD))).toContain('is wrong');
  await team.admin.signIn(email, NEW_PASSWORD);
  const { words, damage } = await team.ledger();
  expect([words.at(-1), damage]).toEqual([
    'The server’s operator reset the password of Founder.',
    undefined,
  ]);
});

test(
  'a bad password, email or secret changes nothing @thorough',
  { timeout: 180_000 },
  async () => {
    const { server } = await stoppedTeam();
    const before = await everythingIn(server.store);
    for (const [[input, who, env], code, words] of [
      [['short\n'], 2, 'the password must have at least 10 characters'],
      [['one long line\nand another\n'], 2, 'the password must be one line'],
      [[''], 2, 'standard input gave no password'],
      [[NEW_PASSWORD, 'nobody'], 2, `no account has this email. The admins include ${email}.`],
      [[NEW_PASSWORD, email, { COUNCIL_SECRET: 'f'.repeat(64) }], 1, 'set up with another secret'],
    ]) {
      const stderr = expect.stringContaining(words);
      expect(await reset(server, input, who, env)).toEqual({ code, stdout: '', stderr });
    }
    expect(await everythingIn(server.store)).toEqual(before);
  },
);

test('a password is not taken as an argument, nor repeated', async () => {
  const { code, stderr } = await council(['reset-password', email, PASSWORD]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('too many arguments')]);
  expect(stderr).not.toContain(PASSWORD);
});

test.runIf(process.platform === 'linux')(
  'a terminal is asked twice and shown nothing @thorough',
  { timeout: 180_000 },
  async () => {
    const { server } = await stoppedTeam();
    const typing = (...answers) =>
      onTerminal(['reset-password', email.toUpperCase()], envOf(server.store), answers);
    const first = ['New password for', `${NEW_PASSWORD}\r`];

    const stopped = await typing(['New password for', '\x03']);
    const differing = await typing(first, ['The same again', 'something else\r']);
    const agreeing = await typing(first, ['The same again', `${NEW_PASSWORD}\r`]);
    expect([stopped.code, differing.code, agreeing.code]).toEqual([130, 2, 0]);
    expect(differing.stdout).toContain('the two passwords differ. Nothing was changed.');
    expect(agreeing.stdout).not.toContain('horse');
    await new Visitor(await server.start()).signIn(email, NEW_PASSWORD);
  },
);

test.runIf(serverUrl)(
  'on PostgreSQL, a reset and a backup work beside the running server',
  async () => {
    const server = await (await ownServer()).start();
    const { admin } = await setUp(server);
    expect((await reset(server, NEW_PASSWORD)).code).toBe(0);
    expect(await admin.me()).toBeNull();
    await admin.signIn(email, NEW_PASSWORD);

    const { code, stderr } = await council(['backup'], { DATABASE_URL: server.store.url });
    expect([code, stderr]).toEqual([0, expect.stringMatching(/1 workspace.*\n.*It is not here/)]);
  },
);
