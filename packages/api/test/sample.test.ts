import { Chart, verifyLog } from '@council/engine';
import { SAMPLE_SIZE } from '@council/sample';
import { expect, test } from 'vitest';
import { QUESTION, refusal, setUp, sharedServer, Team } from './harness';

const server = await sharedServer();
const home = await setUp(server);
const { api } = home.admin;

const rowsInEveryTable = () =>
  server.whileStopped(async (prisma) => {
    const tables = await prisma.$queryRaw`
      SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`;
    const rows = {};
    for (const { name } of tables) {
      rows[name] = await prisma.$queryRawUnsafe(`SELECT count(*) FROM "${name}"`);
    }
    return rows;
  });

test('a sample fills the library, the briefing and every chart, and leaves no row behind', async () => {
  const before = await rowsInEveryTable();
  const [{ workspaceId }, twin] = await Promise.all([
    api.sample.create.mutate(),
    api.sample.create.mutate(),
  ]);
  expect(twin).toEqual({ workspaceId });
  expect((await home.admin.me()).workspaces).toMatchObject([{ sample: false }, { sample: true }]);

  const { total, sessions } = await api.sessions.list.query({ workspaceId });
  expect(total).toBe(SAMPLE_SIZE);
  const [{ id: sessionId }] = sessions;
  const { log } = await api.sessions.record.query({ sessionId });
  expect(verifyLog(log)).toMatchObject({ intact: true });
  for (const chart of Chart.options) {
    const { bars } = await api.analytics.bars.query({ workspaceId, chart });
    expect(bars, `the bars of ${chart}`).not.toEqual([]);
  }
  expect((await api.briefing.read.query({ workspaceId })).commitments).not.toHaveLength(0);
  const precedents = await api.briefing.precedents.query({ workspaceId, question: QUESTION });
  expect(JSON.stringify(precedents)).toContain('Large accounts budget a year ahead');

  await api.sample.remove.mutate({ workspaceId });
  expect(await refusal(api.sessions.record.query({ sessionId }))).toMatch(/^not-found/);
  expect(await rowsInEveryTable()).toEqual(before);
});

test('only an admin makes a sample, and only a sample can be removed', async () => {
  const member = await home.add('member');
  expect(await refusal(member.api.sample.create.mutate())).toMatch(/^not-allowed/);
  const removal = api.sample.remove.mutate({ workspaceId: home.workspaceId, withOwnWork: true });
  expect(await refusal(removal)).toBe('not-allowed: Only a sample workspace can be removed.');
});

test('what people added to a sample is named before it goes @thorough', async () => {
  const { workspaceId } = await api.sample.create.mutate();
  const sample = new Team(home.admin, workspaceId);
  const { sessionId, admit } = await sample.convene();
  await admit('Guest');
  await sample.add('viewer');
  await api.councils.create.mutate({ workspaceId, council: { name: 'Ours', seats: [] } });
  const remove = (withOwnWork) => api.sample.remove.mutate({ workspaceId, withOwnWork });

  expect(await refusal(remove(true))).toBe(`not-allowed: Close this session first: “${QUESTION}”`);
  await home.admin.command(sessionId, 'session.close');
  expect(await refusal(remove(false))).toBe(
    'holds-own-work: Your own work here would go with it: 1 session and 1 saved council.',
  );
  await remove(true);
  expect((await home.admin.me()).workspaces).toHaveLength(1);
});
