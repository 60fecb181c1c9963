import { checkBackup, restoreBackup, visitDatabase } from '@council/db';
import { emptyStore } from '@council/db/testing';
import { fold } from '@council/engine';
import { afterAll, afterEach, assert, beforeAll, describe, expect, test } from 'vitest';
import {
  inDays,
  Program,
  sharedMock,
  Team,
  TestServer,
  Visitor,
} from '../packages/api/test/harness';
import { releases } from './folders';

/** Emptied by a migration that changes a projection, and filled again at the start. */
const REBUILT = ['session_standings'];

const mock = await sharedMock();

describe.each(releases())('a backup from release $version', ({ path, read, list }) => {
  const saved = JSON.parse(read('installation.json'));
  const { workspaceId } = saved;
  const logs = list('logs').map((name) => JSON.parse(read('logs', `${name}.json`)));
  let server, admin, backup, shortTables;

  beforeAll(async () => {
    const store = await emptyStore();
    const { OPENAI_BASE_URL } = mock.env;
    server = new TestServer(store, { COUNCIL_SECRET: saved.secret, OPENAI_BASE_URL });
    backup = await checkBackup(path('installation.backup'));
    await restoreBackup(store, path('installation.backup'), backup);
    shortTables = await visitDatabase(store, async ({ pool }) => {
      const short = [];
      for (const [table, rows] of backup.rowsIn) {
        const { rowCount } = await pool.query(`SELECT FROM "${table}"`);
        if (rowCount < rows && !REBUILT.includes(table)) short.push(table);
      }
      return short;
    });
    admin = await new Visitor(await server.start()).signIn(saved.admin.email, saved.admin.password);
  });
  afterEach(() => assert.deepEqual(server.errors.splice(0), []));
  afterAll(() => server.remove());

  test('is restored with every row, under its own secret', () => {
    expect(shortTables).toEqual([]);
    expect(server.config.keys.fingerprint).toBe(backup.secretFingerprint);
  });

  test('gives each record as it was signed, also by a share link and an API token', async () => {
    const program = new Program(server, saved.apiToken);
    for (const { head, events } of logs) {
      const { log } = await admin.api.sessions.record.query({ sessionId: head.stream });
      expect(log).toMatchObject({ head, events });
      expect(await program.get(`/sessions/${head.stream}`)).toMatchObject({ id: head.stream });
    }
    const { log } = await new Visitor(server).api.shares.read.query({ token: saved.shareToken });
    expect(logs.map(({ head }) => head)).toContainEqual(log.head);
  });

  test('has a ledger that verifies, with every entry in words', async () => {
    const { damage, words } = await new Team(admin, workspaceId).ledger();
    expect(damage).toBeUndefined();
    expect(words.filter(Boolean).length).toBeGreaterThanOrEqual(saved.ledgerEntries);
    expect(words).not.toContain(undefined);
  });

  test('is searched by what was said', async () => {
    const { q, sessionId } = saved.search;
    const { sessions } = await admin.api.sessions.list.query({ workspaceId, filter: { q } });
    expect(sessions.map(({ id }) => id)).toEqual([sessionId]);
  });

  test('calls a provider with the stored key, and can read where its webhook goes', async () => {
    const { problem } = await admin.api.models.test.mutate({ workspaceId, provider: 'openai' });
    expect([problem, mock.requests.at(-1).key]).toEqual([undefined, saved.providerKey]);
    const [outgoing] = await admin.api.outgoing.list.query({ workspaceId });
    expect(outgoing.origin).toBe(saved.outgoingOrigin);
  });

  test('has its people, its council and its rules', async () => {
    const members = await admin.api.members.list.query({ workspaceId });
    expect(members).toMatchObject(saved.members);
    const councils = await admin.api.councils.list.query({ workspaceId });
    expect(councils).toMatchObject([{ council: saved.council }]);
    const released = JSON.parse(read('rule-set.json'));
    const { set, history } = await admin.api.rules.read.query({ workspaceId, setId: released.id });
    expect(set).toMatchObject(released);
    expect(history).toHaveLength(released.version);
  });

  test('takes a call to its incoming webhook', async () => {
    const { status } = await fetch(`${server.address}/trigger/webhook`, {
      method: 'POST',
      headers: { authorization: `Bearer ${saved.webhookToken}` },
      body: 'Do we buy a second proving cabinet?',
    });
    expect(status).toBe(201);
  });

  test('carries a vote that was open on to a signature', async () => {
    const sessionId = saved.unfinished;
    await admin.command(sessionId, 'ballot.cast', { vote: 1, choice: 'agree' });
    await admin.command(sessionId, 'vote.close', { vote: 1 });
    await admin.command(sessionId, 'decision.sign', {
      expectedResult: 'The queue is shorter.',
      confidencePercent: 60,
      reviewDate: inDays(30),
      reason: 'The counter can be moved.',
    });
    const { log } = await admin.api.sessions.record.query({ sessionId });
    const { ending, vote } = fold(sessionId, log.events);
    expect([ending.kind, vote.ballots.map(({ reason }) => reason)]).toEqual([
      'signed',
      expect.arrayContaining([saved.sealedReason]),
    ]);
  });
});
