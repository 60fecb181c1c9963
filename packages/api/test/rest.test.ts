import { ExportFormat, fold, verifyLog } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { ownServer, Program, QUESTION, setUp, sharedServer } from './harness';

const server = await sharedServer();
const team = await setUp(server);
const { admin, workspaceId } = team;
const member = await team.add('member', 'Mo');
const script = await Program.of(member, team);

describe('convening', () => {
  test('takes a council file, and the session is followed to its end, a page at a time', async () => {
    const seats = [{ name: 'Finance' }, { name: 'Support' }];
    const file = { question: QUESTION, options: ['Launch', 'Wait'], seats };
    const { id, url } = await script.post('/sessions', file);
    expect(url).toBe(`${server.running.url}/s/${id}`);

    const events = [];
    let page = { next: 0 };
    while (page.phase !== 'ended' || page.next < page.head) {
      page = await script.get(`/sessions/${id}/events`, { after: page.next, limit: 7, wait: 50 });
      expect(page.events.length).toBeLessThanOrEqual(7);
      events.push(...page.events);
    }
    const { log } = await admin.api.sessions.record.query({ sessionId: id });
    expect(events).toEqual(log.events);
    expect(await script.get(`/sessions/${id}`)).toMatchObject({
      status: 'not-signed',
      seq: events.length,
      conclusion: { source: 'offline', recommendation: fold(id, events).conclusion.recommendation },
      gaps: expect.arrayContaining([expect.stringMatching(/offline/i)]),
      decision: null,
    });
    expect((await team.ledger()).words.at(-1)).toBe(
      `Mo’s API token “Script” (…${script.token.slice(-4)}) convened the session ${id}.`,
    );
  });

  test('is safe to retry, even in a race, and one person’s key is not another’s', async () => {
    const file = { question: 'Do we retry?', attended: true, brief: 'Twice.' };
    const replies = await Promise.all([1, 2, 3].map(() => script.post('/sessions', file, 'key')));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(replies.filter(({ repeated }) => !repeated)).toHaveLength(1);
    const reordered = Object.fromEntries(Object.entries(file).reverse());
    expect(await script.post('/sessions', reordered)).toEqual({ ...replies[0], repeated: true });

    const changed = { ...file, brief: 'Once.' };
    expect(await script.post('/sessions', changed, 'key')).toMatchObject({ id: 'key-reused' });
    expect(await script.post('/sessions', file, 'new key')).toMatchObject({ repeated: false });
    const others = await Program.of(admin, team);
    expect(await others.post('/sessions', file, 'key')).toMatchObject({ repeated: false });
    expect(await script.get('/sessions', { q: 'retry' })).toMatchObject({ total: 3 });
  });

  test('can name a saved council, and override its fields', async () => {
    const seats = [{ name: 'Legal' }, { name: 'Owner', person: true }];
    const council = { name: 'Contracts', seats, decision: { rule: 'consent' } };
    await admin.api.councils.create.mutate({ workspaceId, council });
    const { councils, nextPage } = await script.get('/councils');
    expect(councils[0]).toMatchObject({ name: 'Contracts', needsPeople: expect.any(String) });
    expect([councils[1].isPreset, nextPage]).toEqual([true, null]);

    const file = { question: QUESTION, council: 'contracts', name: 'Renewals' };
    expect(await script.post('/sessions', file)).toMatchObject({
      problems: [{ field: 'seats[1].person' }],
    });
    const { id } = await script.post('/sessions', { ...file, attended: true });
    expect(await script.get(`/sessions/${id}`)).toMatchObject({
      phase: 'lobby',
      council: 'Renewals',
      seats: [{ name: 'Legal' }, { name: 'Owner', heldBy: 'vacant' }, { role: 'chair' }],
    });
    const unknown = await script.post('/sessions', { ...file, council: 'Nothing' });
    expect(unknown).toMatchObject({ id: 'unknown-council' });
  });

  test('answers a retry after its saved council is gone', async () => {
    const council = { name: 'Short-lived', seats: [] };
    const { id } = await admin.api.councils.create.mutate({ workspaceId, council });
    const file = { question: QUESTION, council: council.name, attended: true };
    const first = await script.post('/sessions', file, 'late');
    await admin.api.councils.remove.mutate({ workspaceId, id });
    expect(await script.post('/sessions', file, 'late')).toEqual({ ...first, repeated: true });
  });
});

test('a wait ends empty when its time is up, or with the next event, and a hang-up is no fault', async () => {
  const { sessionId } = await team.convene();
  const path = `/sessions/${sessionId}/events`;
  const { head: after } = await script.get(path);
  const hangUp = new AbortController();
  const abandoned = script.fetch(`${path}?after=${after}&wait=50`, { signal: hangUp.signal });
  const waiting = script.get(path, { after, wait: 50 });
  expect(await script.get(path, { after, wait: 1 })).toMatchObject({ events: [], next: after });

  hangUp.abort();
  await expect(abandoned).rejects.toThrow('aborted');
  await admin.command(sessionId, 'tags.set', { tags: ['pricing'] });
  expect(await waiting).toMatchObject({ events: [{ type: 'tags.set' }], next: after + 1 });
});

test('a reader is told once to read again, however many pages lie before the reveal', async () => {
  const { sessionId } = await team.convene({ meeting: { openings: true } });
  const path = `/sessions/${sessionId}/events`;
  await admin.command(sessionId, 'seat.take');
  await script.post(`/sessions/${sessionId}/seat`);
  await script.post(`/sessions/${sessionId}/openings`, { answer: { speech: 'An otter.' } });
  let page = await script.get(path);
  await admin.command(sessionId, 'session.start');

  let { events } = page;
  let rereads = 0;
  do {
    page = await script.get(path, { after: events.length, head: page.head, limit: 2 });
    events = page.reread ? [] : [...events, ...page.events];
    rereads += page.reread;
  } while (events.length < page.head && rereads < 2);
  expect(rereads).toBe(1);
  expect(JSON.stringify(events)).toContain('An otter.');

  expect(await script.get(path, { after: page.head + 1, wait: 50 })).toMatchObject({
    message: `after: must be at most ${page.head}, the last seq`,
  });
});

test('a program takes part from lobby to vote, and is sent nothing sealed, even its owner’s', async () => {
  const { sessionId } = await team.convene({ meeting: { openings: true } });
  const at = `/sessions/${sessionId}`;
  const program = await Program.of(member, team);
  const assistant = await program.connect();
  async function readEverything() {
    program.received.length = 0;
    for (const part of ['', '/events', '/seat']) await program.get(at + part);
    for (const format of ExportFormat.options) await program.get(`${at}/export`, { format });
    await program.get('/export', { format: 'ballots' });
    await program.get('/sessions', { q: 'walrus' });
    await program.get('/sessions', { q: 'narwhal' });
    await assistant.call('read_record', { sessionId, detail: 'all' });
    await assistant.call('wait_for_conclusion', { sessionId, wait: 0 });
    expect(program.received.join()).not.toContain('problems');
    return program.received.join();
  }

  // A hit with no excerpt would still confirm a guess.
  const hitsFor = async (q) => (await assistant.call('search_decisions', { q })).total;

  const moderator = await admin.enter(sessionId);
  await moderator.command('seat.take');
  await program.post(`${at}/seat`);
  expect(await program.get(`${at}/seat`)).toMatchObject({
    seat: { name: 'Mo' },
    owesOpening: true,
  });
  await moderator.command('opening.file', { answer: { speech: 'A walrus.', position: 'A' } });
  const answer = { speech: 'My walrus.', newOption: 'Ask a walrus' };
  const { seq } = await program.post(`${at}/openings`, { answer });
  expect(await readEverything()).not.toContain('walrus');
  expect(await hitsFor('walrus')).toBe(0);

  await moderator.command('session.start');
  expect(await program.get(`${at}/events`, { after: seq })).toMatchObject({ reread: true });
  expect(await readEverything()).toContain('My walrus.');
  await moderator.command('discussion.open');
  const early = await program.post(`${at}/answers`, { turnId: moderator.turn.id, answer });
  expect(early).toMatchObject({ id: 'out-of-turn' });
  await moderator.say('March suits us.', 'A');

  const [turn] = (await program.get(`${at}/seat`)).turns;
  expect(turn.answerSchema).toMatchObject({ required: ['speech'] });
  const reply = { turnId: turn.id, answer: { speech: 'I would wait.', position: 'B' } };
  const stored = await program.post(`${at}/answers`, reply, 'turn');
  expect(await program.post(`${at}/answers`, reply, 'turn')).toEqual(stored);
  expect(await program.post(`${at}/answers`, reply)).toMatchObject({ id: 'turn-over' });

  await moderator.reaches('motion');
  await moderator.command('vote.open', { motion: 'Launch in March.' });
  const ballot = { vote: (await program.get(at)).vote.number, choice: 'block' };
  expect(await program.post(`${at}/ballots`, ballot)).toMatchObject({
    problems: [{ field: 'reason' }],
  });
  await program.post(`${at}/ballots`, { ...ballot, choice: 'agree' }, 'ballot');
  await program.post(`${at}/ballots`, { ...ballot, reason: 'A narwhal.' }, 'ballot');
  expect(await readEverything()).not.toMatch(/narwhal|"block"/);
  expect([await hitsFor('walrus'), await hitsFor('narwhal')]).toEqual([1, 0]);

  await moderator.cast('agree');
  if (moderator.state.phase === 'voting') await moderator.command('vote.close', { vote: 1 });
  const action = { text: 'Tell sales.', ownerId: member.id, due: '2099-01-01' };
  await moderator.command('decision.sign', {
    expectedResult: 'More revenue.',
    confidencePercent: 70,
    reviewDate: '2099-06-01',
    reason: 'Worth it.',
    actions: [action],
  });
  expect(await program.get(at)).toMatchObject({
    vote: { result: { people: { agree: 1, block: 1 } } },
    dissent: [{ name: 'Mo', stance: 'blocked', words: 'A narwhal.' }],
    decision: { signedBy: 'Founder', actions: [{ owner: 'Mo', status: 'open' }] },
  });
  expect((await program.get('/sessions', { q: 'narwhal' })).sessions).toMatchObject([
    {
      id: sessionId,
      motion: 'Launch in March.',
      excerpts: [{ speaker: 'Mo', text: 'A narwhal.' }],
    },
  ]);

  // A calendar is stamped with the second in which it was made.
  const steady = (file) => file.replace(/^\uFEFF|^DTSTAMP:.*/gm, '');
  for (const format of ExportFormat.options) {
    await program.get(`${at}/export`, { format });
    const inTheApp = await admin.api.exports.session.query({ sessionId, format });
    expect(steady(program.received.at(-1))).toBe(steady(inTheApp));
  }
  expect(verifyLog(await program.get(`${at}/export`, { format: 'log' })).intact).toBe(true);
  const { headers } = await program.fetch(`${at}/export?format=ballots`);
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
});

test('someone who is put out of a room cannot follow it with a token', async () => {
  const { sessionId } = await team.convene();
  await script.post(`/sessions/${sessionId}/seat`);
  await admin.command(sessionId, 'person.remove', { personId: member.id });
  expect(await script.get(`/sessions/${sessionId}/events`)).toMatchObject({ id: 'not-allowed' });
});

test('a list and an export of many sessions are paged @thorough', async () => {
  const other = await team.another();
  const program = await Program.of(other.admin, other);
  const ids = [];
  for (let count = 0; count < 51; count++) {
    const council = { question: `Question ${count}?`, seats: [] };
    const input = { workspaceId: other.workspaceId, council };
    ids.unshift((await other.admin.api.sessions.create.mutate(input)).sessionId);
  }

  const listed = [];
  for (let page = 1; page;) {
    const { sessions, nextPage } = await program.get('/sessions', { page });
    listed.push(sessions.map(({ id }) => id));
    page = nextPage;
  }
  expect(listed).toEqual([ids.slice(0, 20), ids.slice(20, 40), ids.slice(40)]);

  const first = await program.get('/export', { format: 'decisions' });
  const last = await program.get('/export', { format: 'decisions', cursor: first.nextCursor });
  expect(last.nextCursor).toBeNull();
  expect((first.text + last.text).match(/Question \d+/g)).toHaveLength(51);
});

describe('bad requests get one shape of error', () => {
  const post = (body, path = '/sessions') => [path, { method: 'POST', body }];
  const file = (fields) => post(JSON.stringify({ question: QUESTION, ...fields }));
  const deep = `{"question": "Deep?", "facts": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;

  test.each([
    ['cut JSON', post('{"question":'), 400, 'unreadable-body', /not valid JSON/],
    ['YAML', post('question: Why?'), 400, 'unreadable-body', /not valid JSON/],
    ['a list', post('[]'), 400, 'unreadable-body', /JSON object/],
    ['Latin-1', post(Buffer.from('{"question":"é"}', 'latin1')), 400, 'unreadable-body', /UTF-8/],
    ['no body', post(), 400, 'bad-input', /^question: is required/],
    ['deep nesting', post(deep), 400, 'bad-input', /^facts/],
    ['a stray setting', file({ maxRounds: 2 }), 400, 'bad-input', /put it under “settings”/],
    ['a field in the URL', post('{}', '/sessions?attended=true'), 400, 'bad-input', /^attended/],
    ['2 MB', file({ brief: 'a'.repeat(2e6) }), 413, 'too-large', /2 MB/],
    [
      'gzip',
      ['/sessions', { method: 'POST', headers: { 'content-encoding': 'gzip' } }],
      415,
      'unsupported-type',
      /compressed/,
    ],
    ['page 0', ['/sessions?page=0'], 400, 'bad-input', /^page: must be at least 1/],
    ['a word for a page', ['/sessions?page=two'], 400, 'bad-input', /^page: must be a number/],
    ['no such protocol', ['/sessions?protocol=Debate'], 400, 'bad-input', /^protocol: .*debate/],
    ['a made-up cursor', ['/export?format=actions&cursor=x'], 400, 'bad-input', /^cursor/],
    ['an unknown route', ['/decisions'], 404, 'unknown-route', /openapi\.json/],
    ['a garbled path', ['/sessions/%E0'], 404, 'unknown-route', /openapi\.json/],
    ['another method', ['/sessions', { method: 'PUT' }], 405, 'wrong-method', /GET or POST/],
  ])('%s', async (_what, request, status, id, message) => {
    const reply = await script.fetch(...request);
    expect(reply.status).toBe(status);
    expect(reply.body).toEqual({
      id,
      message: expect.stringMatching(message),
      problems: expect.any(Array),
    });
  });

  test('but a byte-order mark and a blank parameter are no fault', async () => {
    const [path, request] = file({ attended: true });
    const { body } = await script.fetch(path, request);
    const marked = await script.fetch(path, { ...request, body: `\uFEFF${request.body}\r\n` });
    expect(marked.body).toEqual({ ...body, repeated: true });
    expect(await script.get('/sessions', { q: '', page: '' })).toEqual(
      await script.get('/sessions'),
    );
  });
});

test('a server that is stopping answers a wait, rather than cutting it off @thorough', async () => {
  const own = await (await ownServer()).start();
  const ours = await setUp(own);
  const program = await Program.of(ours.admin, ours);
  const { sessionId } = await ours.convene();
  const waiting = program.get(`/sessions/${sessionId}`, { wait: 50 });
  await program.firstUse(ours);
  await own.stop();
  expect(await waiting).toMatchObject({ phase: 'lobby' });
});
