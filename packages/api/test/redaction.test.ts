import { ExportFormat, ListFormat, verifyLog } from '@council/engine';
import { expect, test } from 'vitest';
import { refusal, setUp, sharedMock, sharedServer, tokenOf } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.envFor('compatible'));
const first = await setUp(server);
const reason = 'Asked for by Legal.';
const passage = (words) => ({ kind: 'passage', passage: words });

/** A signed decision, in which a guest with this name blocked. */
async function signed(team, { name = 'Guest', ...council } = {}) {
  const session = await team.convene(council);
  const { sessionId } = session;
  const moderator = await team.admin.enter(sessionId);
  const guest = await (await session.admit(name)).enter(sessionId);
  for (const tab of [moderator, guest]) await tab.command('seat.take');
  await moderator.command('session.start');
  await moderator.say(`I have heard ${name} on Zanzibar.`, 'A');
  await guest.say('I would wait.', 'B');
  await moderator.reaches('motion');
  await moderator.command('vote.open', { motion: 'Launch in Zanzibar.' });
  await guest.cast('block', 'Zanzibar is not ready.');
  await moderator.command('vote.close', { vote: 1 });
  await moderator.command('decision.sign', {
    expectedResult: 'It sells.',
    confidencePercent: 70,
    reviewDate: '2099-01-01',
    reason: 'We must.',
    actions: [{ text: 'Fly to Zanzibar.', ownerId: moderator.visitor.id, due: '2099-01-01' }],
  });
  return { sessionId, moderator, guest, guestId: (await guest.visitor.me()).id };
}

/** Every table in which any row matches, whatever projections there are by now. */
const tablesHolding = (pattern) =>
  server.whileStopped(async (prisma) => {
    const tables = await prisma.$queryRaw`
      SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`;
    const found = [];
    for (const { name } of tables) {
      const sql = `SELECT 1 FROM "${name}" AS t WHERE t::text ~* $1 LIMIT 1`;
      if ((await prisma.$queryRawUnsafe(sql, pattern)).length > 0) found.push(name);
    }
    return found;
  });

test('a redacted passage and an erased name are gone from every table, view and export', async () => {
  const { api } = first.admin;
  const { sessionId, guest, guestId } = await signed(first, {
    name: 'Quilla Østby',
    question: 'Do we launch in Zanzibar?',
  });
  const { link } = await api.shares.create.mutate({ sessionId, validDays: 7 });
  const { workspaceId } = first;
  const copies = async () =>
    [
      await api.shares.read.query({ token: tokenOf(link) }),
      ...(await Promise.all([
        ...ExportFormat.options.map((format) => api.exports.session.query({ sessionId, format })),
        ...ListFormat.options.map((format) => api.exports.library.query({ workspaceId, format })),
      ])),
    ].map((copy) => JSON.stringify(copy));
  for (const copy of await copies()) expect(copy).toContain('Zanzibar');

  const unwanted = passage('Zanzibar');
  const { places } = await api.redaction.preview.mutate({ sessionId, unwanted });
  expect(places.count).toBe(5);
  expect(places.first[0]).toEqual({ before: 'Do we launch in ', found: 'Zanzibar', after: '?' });

  await api.redaction.redact.mutate({ sessionId, unwanted, reason });
  const name = { kind: 'name', personId: guestId, spellings: [] };
  await api.redaction.redact.mutate({ sessionId, unwanted: name, reason });

  const { log } = await api.sessions.record.query({ sessionId });
  expect(verifyLog(log).intact).toBe(true);
  const markdown = await api.exports.session.query({ sessionId, format: 'markdown' });
  expect(markdown).toContain('Founder redacted a passage in 5 places');
  expect(JSON.stringify([log, await copies(), await guest.sync(0)])).not.toMatch(/Zanzibar|Quilla/);
  expect(await refusal(api.redaction.redact.mutate({ sessionId, unwanted, reason }))).toMatch(
    'passage: was not found',
  );
  expect(await tablesHolding('zanzibar|quilla')).toEqual([]);
  expect(await tablesHolding('is not ready')).toContain('events');
});

test('it can reach the workspace’s other sessions, once they have ended, and no other’s', async () => {
  const [team, another] = [await first.another(), await first.another()];
  const close = async (where, question) => {
    const { sessionId } = await where.convene({ question });
    await where.admin.command(sessionId, 'session.close', { reason: 'Enough.' });
    return sessionId;
  };
  const sessionId = await close(team, 'Do we buy Ørsted Marine?');
  const copy = await close(team, 'Was ØRSTED\nMARINE worth it?');
  await close(team, 'Is Marine law in Ørsted’s way?');
  const theirs = await close(another, 'Do we sell Ørsted Marine?');
  const open = await team.convene({ question: 'Who runs Ørsted Marine?' });

  const request = { sessionId, unwanted: passage('Ørsted Marine'), everywhere: true };
  expect(await team.admin.api.redaction.preview.mutate(request)).toMatchObject({
    others: { count: 1, first: [{ id: copy }] },
    unfinished: [{ id: open.sessionId }],
  });
  await team.admin.api.redaction.redact.mutate({ ...request, reason });

  const markdown = ({ admin }, id) =>
    admin.api.exports.session.query({ sessionId: id, format: 'markdown' });
  expect(await markdown(team, copy)).toMatch(/^# Was \\?\[removed\\?\] worth it/);
  expect(await markdown(team, open.sessionId)).toContain('Ørsted Marine');
  expect(await markdown(another, theirs)).toContain('Ørsted Marine');
});

test('a rule seat’s latest stance follows a redaction, and goes with its session @thorough', async () => {
  const team = await first.another();
  const { admin } = team;
  const seat = {
    id: 'legal',
    name: 'Legal',
    fields: [{ id: 'sued', label: 'Sued', type: 'boolean' }],
    rules: [
      {
        id: 'suit',
        description: 'Kalamazoo sues.',
        field: 'sued',
        operator: '==',
        threshold: true,
        stance: 'no',
      },
    ],
  };
  const set = { id: 'own', name: 'Own', seats: [seat] };
  const { sessionId } = await team.sitting({ rules: { set }, facts: { sued: true } });
  await admin.command(sessionId, 'session.close', { reason: 'Enough.' });
  expect(await tablesHolding('kalamazoo')).toContain('rule_stances');

  await admin.api.redaction.redact.mutate({ sessionId, unwanted: passage('Kalamazoo'), reason });
  expect(await tablesHolding('kalamazoo')).toEqual([]);
  await admin.api.redaction.deleteSession.mutate({ sessionId, reason });
  expect(await tablesHolding(sessionId)).toEqual(['events']);
});

test('a deleted session leaves an entry in the ledger, and nothing else', async () => {
  const team = await first.another();
  const { api } = team.admin;
  const { sessionId, guest } = await signed(team, { name: 'Wendeline', question: 'Timbuktu?' });
  const { head } = (await api.sessions.record.query({ sessionId })).log;

  await api.redaction.deleteSession.mutate({ sessionId, reason });

  await guest.dropped;
  for (const { api } of [team.admin, guest.visitor]) {
    expect(await refusal(api.sessions.record.query({ sessionId }))).toMatch(/^not-found/);
  }
  expect(await guest.visitor.me()).toBeNull();
  const { lines, words, damage } = await team.ledger();
  expect(damage).toBeUndefined();
  expect(lines.at(-1).entry.data).toEqual({ sessionId, length: head.length, hash: head.hash });
  expect(words.at(-1)).toMatch(/^Admin deleted the session .* “Asked for by Legal.”$/);
  expect(await tablesHolding('timbuktu|wendeline')).toEqual([]);
  expect(await tablesHolding(sessionId)).toEqual(['events']);
});

test('only an ended session can be deleted, and what it spent still counts', async () => {
  const team = await first.another();
  const { admin, workspaceId } = team;
  const model = 'compatible/own';
  await admin.api.costs.setPrice.mutate({ workspaceId, model, input: '2', output: '10' });
  const spend = async () => (await admin.api.costs.overview.query({ workspaceId })).spend;

  for (const _ of [1, 2]) {
    const { sessionId, moderator } = await team.sitting({ seats: [{ name: 'Finance', model }] });
    await moderator.until(({ turn }) => turn?.holder.kind === 'person');
    const remove = () => admin.api.redaction.deleteSession.mutate({ sessionId, reason });
    expect(await refusal(remove())).toMatch('wrong-phase: Only a session that has ended');

    await moderator.command('session.close', { reason: 'Enough.' });
    const before = await spend();
    expect(before.cost).toBeGreaterThan(0);
    await remove();
    expect(await spend()).toEqual(before);
  }
});
