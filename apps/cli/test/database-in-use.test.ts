import { expect, onTestFinished, test } from 'vitest';
import { builtCommand } from './command';
import { embeddedStore, envOf, FIRST_ADMIN, setUp, TestServer } from './installation';

const { council } = builtCommand();

test(
  'no command opens an embedded database that a server is using, and its data stays whole @thorough',
  { timeout: 180_000 },
  async () => {
    const server = await new TestServer(await embeddedStore()).start();
    onTestFinished(() => server.remove());
    const team = await setUp(server);
    const env = envOf(server.store);
    await server.stop();
    await council(['backup', 'earlier.backup'], env);
    await server.start();
    await team.invite('member');

    const refused = [
      await council(['backup', 'in-use.backup'], env),
      await council(['restore', 'earlier.backup'], env),
      await council(['reset-password', FIRST_ADMIN.email], env),
    ];
    const why = `Stop the server first: the database in ${server.store.dataFolder} is in use by another Council process.`;
    for (const result of refused) {
      expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(why) });
    }
    const { stdout } = await council(['doctor'], { ...env, PORT: String(server.running.port) });
    expect(stdout).toMatch(
      /^note +Database: .*in use by another Council process, so it was not opened/m,
    );
    expect(stdout).toMatch(/^ok +Address: .*\nok +Sockets: [^]*No fault found/m);

    await team.invite('viewer');
    await server.restart();
    const { lines, damage } = await team.ledger();
    expect([lines.length, damage]).toEqual([3, undefined]);
  },
);
