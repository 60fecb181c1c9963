import { describe, expect, test } from 'vitest';
import { Program, QUESTION, saying, setUp, sharedMock, sharedServer } from './harness';

const mock = await sharedMock();
const server = await sharedServer(mock.envFor('compatible'));
const team = await setUp(server);
const program = await Program.of(team.admin, team);

describe.each([
  ['legacy', {}],
  ['modern', { versionNegotiation: { mode: 'auto' } }],
])('a client of the %s protocol', (era, options) => {
  test('convenes, waits, searches and reads, and has no tool that acts for a person', async () => {
    const client = await program.connect(options);
    expect(client.getProtocolEra()).toBe(era);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'search_decisions',
      'read_record',
      'list_councils',
      'convene_council',
      'wait_for_conclusion',
    ]);

    let release;
    const released = new Promise((resolve) => (release = resolve));
    mock.reply(async (request) => {
      await released;
      if ('recommendation' in request.schema.properties) {
        return saying(request, { recommendation: 'Launch.', option: 'A' });
      }
      const position = request.model === 'wary' ? 'B' : 'A';
      return saying(request, { speech: `The ${era} margin holds.`, position });
    });
    const file = {
      question: `${QUESTION} (${era})`,
      options: ['Launch', 'Wait'],
      model: 'compatible/llama',
      seats: [{ name: 'Finance' }, { name: 'Support', model: 'compatible/wary' }],
      settings: { maxRounds: 1 },
    };
    const { id: sessionId } = await client.call('convene_council', file);
    expect(await client.call('convene_council', file)).toMatchObject({
      id: sessionId,
      repeated: true,
    });
    expect(await client.call('wait_for_conclusion', { sessionId, wait: 0 })).toMatchObject({
      done: false,
      conclusion: null,
    });

    const waiting = client.call('wait_for_conclusion', { sessionId, wait: 50 });
    release();
    expect(await waiting).toMatchObject({
      done: true,
      status: 'not-signed',
      conclusion: { recommendation: 'Launch.', source: 'chair' },
      dissent: [{ name: 'Support', words: `The ${era} margin holds.` }],
    });
    const found = await client.call('search_decisions', { q: `"${era} margin"` });
    expect(found).toMatchObject({ total: 1, sessions: [{ id: sessionId }] });
    const [record] = await client.call('read_record', { sessionId });
    expect(record).toBe(await program.get(`/sessions/${sessionId}/export`, { detail: 'result' }));
    expect(record).not.toContain('# Transcript');
  });
});

test('a long record comes in pages that add up to it', async () => {
  const client = await program.connect();
  const { sessionId } = await team.convene({ brief: 'Otters 🦦 swim. '.repeat(4_000) });
  const read = (page) => client.call('read_record', { sessionId, detail: 'all', page });
  const [[first, note], [second, ...rest]] = [await read(1), await read(2)];
  expect([note, rest]).toEqual(['That was page 1 of 2. Ask for page 2 to read on.', []]);
  expect(first + second).toBe(await program.get(`/sessions/${sessionId}/export`));
  expect(await read(3)).toMatchObject({ message: 'page: must be at most 2' });
});

test('a refusal reaches the assistant as a result that says what to mend', async () => {
  const client = await program.connect();
  const file = { question: QUESTION, attended: true };
  expect(await client.call('convene_council', { ...file, protocol: 'duel' })).toMatchObject({
    problems: [{ field: 'protocol', message: expect.stringContaining('must be one of panel') }],
  });
  await client.call('convene_council', { ...file, idempotencyKey: 'a' });
  const other = { ...file, brief: 'More.', idempotencyKey: 'a' };
  expect(await client.call('convene_council', other)).toMatchObject({ id: 'key-reused' });

  const reader = await (await Program.of(team.admin, team, { scopes: ['read'] })).connect();
  expect(await reader.call('convene_council', file)).toMatchObject({ id: 'missing-scope' });
});

test('a wait that the assistant gives up on is no fault', async () => {
  const client = await program.connect();
  const { sessionId } = await team.convene();
  const wait = { name: 'wait_for_conclusion', arguments: { sessionId, wait: 50 } };
  const abandoned = client.callTool(wait).catch((error) => error);
  expect(await client.call(wait.name, { sessionId, wait: 1 })).toMatchObject({ done: false });
  await client.close();
  expect(await abandoned).toBeInstanceOf(Error);
  expect(await program.get(`/sessions/${sessionId}`)).toMatchObject({ phase: 'lobby' });
});
