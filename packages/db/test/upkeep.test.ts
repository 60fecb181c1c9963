import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../src';
import { emptyStore, serverUrl } from './test-database';

describe.skipIf(serverUrl)('the embedded database', () => {
  test('is checkpointed while it is busy, and vacuumed and analysed once it is quiet', async () => {
    const store = await emptyStore();
    const { prisma, keepUp, close } = await openDatabase({ ...store, secretFingerprint: 'test' });
    onTestFinished(() => close().then(store.remove));
    const read = async (sql) => (await prisma.$queryRawUnsafe(sql))[0];
    const checkpoint = () => read('SELECT redo_lsn::text FROM pg_control_checkpoint()');
    const table = () =>
      read(`SELECT n_dead_tup::int AS dead, (vacuum_count + analyze_count)::int AS tidied
        FROM pg_stat_user_tables WHERE relname = 'workspaces'`);

    await keepUp();
    const before = await checkpoint();
    await prisma.$executeRaw`INSERT INTO workspaces (id, name)
      SELECT n::text, 'Team' FROM generate_series(1, 200) n`;
    await prisma.workspace.updateMany({ data: { name: 'Renamed' } });
    await keepUp();
    expect([await table(), await checkpoint()]).toEqual([{ dead: 200, tidied: 0 }, before]);

    await prisma.$executeRaw`SELECT pg_logical_emit_message(true, 'filler', repeat('x', 33000000))`;
    await keepUp();
    expect(await table()).toEqual({ dead: 200, tidied: 0 });
    expect(await checkpoint()).not.toEqual(before);

    await keepUp();
    await keepUp();
    expect(await table()).toEqual({ dead: 0, tidied: 2 });

    await prisma.$executeRaw`INSERT INTO workspaces (id, name)
      SELECT n::text, 'Team' FROM generate_series(201, 5000) n`;
    await keepUp();
    // As a restart does.
    await prisma.$executeRaw`SELECT pg_stat_reset()`;
    await keepUp();
    await keepUp();
    expect(await table()).toEqual({ dead: 0, tidied: 2 });
  });
});
