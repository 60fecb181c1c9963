import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { docxBomb, pdfBomb } from '../../documents/test/samples';
import { ownServer, Program, QUESTION, refusal, setUp, Tab, webhookOf } from './harness';
import { bareConnection } from './harness/raw';

const HEAP_MEGABYTES = 256;

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

/** Posts in a room, one after another, until it is told to stop. */
function keepPosting({ moderator, guest }) {
  let isWanted = true;
  let sent = 0;
  const posting = (async () => {
    while (isWanted) {
      const seq = await moderator.command('tags.set', { tags: [`post ${++sent}`] });
      await guest.until(({ events }) => events.length >= seq);
      // Within the rate of commands.
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  })();
  return {
    /** Gives "arrived", or why a socket was dropped. It rejects if any post failed. */
    next: () => {
      const { length } = guest.events;
      const arrived = guest.until(({ events }) => events.length > length);
      const dropped = Promise.race([moderator.dropped, guest.dropped]);
      return Promise.race([posting, dropped, arrived.then(() => 'arrived')]);
    },
    stop: () => ((isWanted = false), posting),
  };
}

test('under a cap on its heap, a server refuses all that is past a limit while another room goes on @thorough', async () => {
  const server = await ownServer();
  await server.startKillable([`--max-old-space-size=${HEAP_MEGABYTES}`]);
  const team = await setUp(server);
  // First, since the founder leaves that workspace, which closes their sockets.
  const other = await team.another();
  const room = keepPosting(await team.sitting());

  const { admin: sender, workspaceId } = other;
  const { sessionId } = await other.convene();
  const webhook = await webhookOf(other);
  const program = await Program.of(sender, other);

  async function post(path, body, headers) {
    const request = {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    };
    const response = await sender.fetch(path, request);
    const { error, message = error.message } = await response.json();
    return `${response.status} ${message}`;
  }
  const command = (json, headers) =>
    post(
      '/api/trpc/sessions.command',
      headers ? json : `{"sessionId":"${sessionId}","id":"${randomUUID()}","command":${json}}`,
      headers,
    );
  const upload = (name, bytes, headers) =>
    post(`/api/attachments?${new URLSearchParams({ workspaceId, name })}`, bytes, headers);
  const call = (body, headers) =>
    webhook.post(body, headers).then(({ status, message }) => `${status} ${message}`);
  const rest = (body, headers) =>
    post('/api/v1/sessions', body, { ...program.headers, ...headers });
  const mcp = (body, headers) =>
    post('/api/mcp', body, {
      ...program.headers,
      accept: 'application/json, text/event-stream',
      ...headers,
    });
  const toolCall = (json) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"list_councils","arguments":${json}}}`;

  // Unpacks to 1 GB: gzip's members follow one another.
  const gzipBomb = Buffer.concat(Array(1_000).fill(gzipSync(Buffer.alloc(1e6, ' '))));
  const GZIP = { 'content-encoding': 'gzip' };
  const COMPRESSED = 'A compressed request is not read';
  const large = `"${'a'.repeat(3e6)}"`;
  const manyFields = JSON.stringify(Object.fromEntries(Array(150_000).fill(0).entries()));
  const strays = JSON.stringify(Array(49).fill(Array(1_000).fill(0)));

  async function byteByByte() {
    const connection = await bareConnection(
      server.running.port,
      'POST /api/trpc/accounts.setUp HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n',
      '1\r\n \r\n'.repeat(2_000_001),
      '0\r\n\r\n',
    );
    let answer = '';
    while (!answer.includes('}}')) answer += (await once(connection, 'data'))[0];
    return answer;
  }

  async function halfSentBodies() {
    const head = `POST /api/trpc/accounts.setUp HTTP/1.1\r\nHost: a\r\nContent-Length: 2000000\r\n\r\n`;
    const half = Buffer.alloc(1_900_000, ' ');
    const connections = [];
    for (let sent = 0; sent < 150; sent++) {
      connections.push((await bareConnection(server.running.port, head, half)).resume());
    }
    await expect
      .poll(() => connections.filter(({ closed }) => !closed).length, { timeout: 20_000 })
      .toBeLessThanOrEqual(100e6 / half.length);
    return 'hung up';
  }

  async function tooLargeAFrame() {
    const tab = await new Tab(sender, sessionId).connect();
    const closed = once(tab.socket.io.engine.transport.ws, 'close');
    tab.socket.emit('sync', 'a'.repeat(65_000));
    return `closed with ${(await closed)[0]}`;
  }

  async function flood() {
    const guest = await (await other.convene()).admit('Guest');
    const answers = Array.from({ length: 300 }, () => refusal(guest.enter(sessionId)));
    return (await Promise.all(answers)).join('\n');
  }

  for (const [expected, send] of [
    ['413 The request is larger than the limit of 2 MB', () => command(large)],
    ['413 The request is larger than the limit of 2 MB', () => call(large)],
    ['413 The request is larger than the limit of 2 MB', () => post('/api/auth/signout', large)],
    ['413 The request is larger than the limit of 2 MB', () => rest(large)],
    ['413 The request is larger than the limit of 2 MB', () => mcp(large)],
    ['The request is larger than the limit of 2 MB', byteByByte],
    ['413 “a.txt” is larger than the limit of 10 MB', () => upload('a.txt', Buffer.alloc(11e6))],
    ['closed with 1009', tooLargeAFrame],
    [
      'is nested more than 32 deep',
      () => command(`{"type":"turn.answer","answer":${nested(9e5)}}`),
    ],
    [
      'is nested more than 32 deep',
      () => call(`{"question":"${QUESTION}","facts":${nested(9e5)}}`),
    ],
    ['is nested more than 32 deep', () => rest(`{"question":"Go?","facts":${nested(9e5)}}`)],
    ['is nested more than 32 deep', () => mcp(toolCall(`{"page":${nested(9e5)}}`))],
    ['has more than 1,000 items', () => mcp(toolCall(manyFields))],
    ['has more than 1,000 items', () => command(`{"turnIds":[${'{},'.repeat(6e5)}0]}`)],
    ['must be text', () => command(`{"type":"timer.extend","seconds":1,"turnIds":${strays}}`)],
    [`400 ${COMPRESSED}`, () => command(gzipBomb, GZIP)],
    [`415 ${COMPRESSED}`, () => call(gzipBomb, GZIP)],
    [`415 ${COMPRESSED}`, () => rest(gzipBomb, GZIP)],
    [`415 ${COMPRESSED}`, () => mcp(gzipBomb, GZIP)],
    [`415 ${COMPRESSED}`, () => post('/api/auth/signout', gzipBomb, GZIP)],
    [`415 ${COMPRESSED}`, () => upload('a.txt', gzipBomb, GZIP)],
    // On a busy machine, a reader's time may run out before its memory does.
    [
      /“a.pdf” (needs more memory|took longer) to read than the limit/,
      () => upload('a.pdf', pdfBomb()),
    ],
    [
      /“a.docx” (needs more memory|took longer) to read than the limit/,
      async () => upload('a.docx', await docxBomb()),
    ],
    ['hung up', halfSentBodies],
    ['rate-limited: Too many requests to catch up', flood],
  ]) {
    expect(await send()).toMatch(expected);
    expect(await room.next()).toBe('arrived');
  }
  await room.stop();
}, 300_000);
