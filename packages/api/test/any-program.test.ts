import { anyJson, damaged, damagedText, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Program, QUESTION, setUp, sharedServer, Visitor, webhookOf } from './harness';

// It fails any test during which the server logs an error.
const server = await sharedServer();
const team = await setUp(server);
const { sessionId } = await team.convene();

/** A token for each test, so that no rate limit answers in the place of what is being tried. */
const newProgram = () => Program.of(team.admin, team);

describe('the REST API @thorough', () => {
  test('takes a cursor only in the form that it gives', async () => {
    const program = await newProgram();
    const slips = textOf(['.', '-', ' ', 'e', 'x', '9', '0', '%', "'"], 2);
    await reaching(
      ['a page', 'refused'],
      damagedText(fc.constantFrom(`1893456000000.${sessionId}`, '10.a'), slips).filter(Boolean),
      async (cursor) => {
        const { message = 'a page' } = await program.get('/export', { format: 'actions', cursor });
        const isSound =
          /^(0|[1-9]\d*)\.[\w-]+$/.test(cursor) && parseInt(cursor) <= Date.UTC(9999, 0);
        expect(message).toBe(
          isSound ? 'a page' : 'cursor: must be the `nextCursor` of an earlier page',
        );
        return isSound ? 'a page' : 'refused';
      },
      60,
    );
  });

  test('answers any query, or names its field', async () => {
    const program = await newProgram();
    const field = fc.constantFrom(
      ['/sessions', 'page'],
      ['/sessions', 'from'],
      ['/councils', 'page'],
      [`/sessions/${sessionId}/events`, 'after'],
      [`/sessions/${sessionId}/events`, 'limit'],
      [`/sessions/${sessionId}/export`, 'detail'],
    );
    const value = fc.oneof(
      fc.constantFrom('-1', '0', '1.5', '1e30'),
      textOf(['1', '0', '-', '99999', ' ', '2030-01-01', 'all'], 2),
    );
    await reaching(
      ['answered', 'page: ', 'after: ', 'limit: ', 'from: ', 'detail: '],
      fc.tuple(field, fc.oneof({ weight: 4, arbitrary: fc.tuple(value) }, fc.tuple(value, value))),
      async ([[path, name], values]) => {
        const query = new URLSearchParams(values.map((one) => [name, one]));
        const { status, body } = await program.fetch(`${path}?${query}`);
        const isNoCount = Number(values[0]) < 0 || Number(values[0]) % 1 > 0;
        if (status === 200 && !isNoCount) return 'answered';
        expect([status, body.problems?.[0].field]).toEqual([400, name]);
        expect(body.message).not.toMatch(/Invalid input|NaN/);
        return body.message;
      },
      80,
    );
  });
});

describe('the MCP server', () => {
  const CALLS = [
    { name: 'search_decisions', arguments: { q: 'pricing', from: '2020-01-01', page: 1 } },
    { name: 'read_record', arguments: { sessionId, detail: 'all', page: 1 } },
    { name: 'wait_for_conclusion', arguments: { sessionId: 'none', wait: 0 } },
    { name: 'convene_council', arguments: { question: QUESTION, council: 'none', attended: true } },
  ];
  const message = fc
    .constantFrom(...CALLS)
    .map((params) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }));

  async function post(program, body) {
    const response = await fetch(`${server.address}/api/mcp`, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: {
        ...program.headers,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
    });
    return `${response.status} ${await response.text()}`;
  }

  test('answers any damaged message or batch, or says what is wrong with it @thorough', async () => {
    const program = await newProgram();
    await reaching(
      ['"structuredContent"', 'Input validation error', '400 '],
      fc.oneof(
        { weight: 6, arbitrary: damaged(message) },
        fc.array(damaged(message), { maxLength: 2 }),
        anyJson,
      ),
      async (body) => {
        const answer = await post(program, body);
        expect(answer).toMatch(/^(20[02]|4\d\d) /);
        expect(answer).not.toMatch(/server-error|"code":-32603|rate-limited/);
        return answer;
      },
      80,
    );
  });

  test('refuses a message by its shape before the SDK checks it', async () => {
    const params = { name: 'list_councils', arguments: { page: Array(1_001).fill(0) } };
    expect(
      await post(await newProgram(), { jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    ).toMatch(/^400 .*params\.arguments\.page: has more than 1,000 items/);
  });
});

test('a token with any slip lets nobody in', async () => {
  const [program, webhook] = await Promise.all([newProgram(), webhookOf(team)]);
  const slip = fc.constantFrom('', 'a', '_', ' a', '%00', 'é', ':', '=');
  const sound = fc.constantFrom(
    ['/api/v1/sessions', program.token],
    ['/trigger/webhook', webhook.token],
  );
  await reaching(
    ['/api/v1/sessions', '/trigger/webhook'],
    sound.chain(([path, token]) =>
      damagedText(fc.constant(token), slip)
        .filter((sent) => sent.trim() !== token)
        .map((sent) => [path, sent]),
    ),
    async ([path, sent]) => {
      const headers = { authorization: `Bearer ${sent}` };
      const { status } = await new Visitor(server).fetch(path, { method: 'POST', headers });
      expect(status).toBe(401);
      return path;
    },
    20,
  );
});
