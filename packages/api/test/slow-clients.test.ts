import { once } from 'node:events';
import { createServer } from 'node:http';
import { LIMITS } from '@council/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTurns } from '../src/access/in-turn';
import { limitSlowClients } from '../src/server/slow-clients';
import { QUESTION, refusal, setUp, sharedServer, Tab, Visitor } from './harness';
import { bareConnection, bareSocket, isStillOpen } from './harness/raw';

const server = await sharedServer();
const team = await setUp(server);

/** 600 KB on the wire, so that a few of them fill the network's own buffers. */
const brief = '—'.repeat(LIMITS.brief);

describe('a socket that has stopped reading', () => {
  async function stalledIn(council) {
    const { sessionId, admit } = await team.convene(council);
    const moderator = await team.admin.enter(sessionId);
    const stalled = await (await admit('Stalled')).enter(sessionId);
    await moderator.until(({ present }) => present.includes('Stalled'));
    const { ws } = stalled.socket.io.engine.transport;
    onTestFinished(() => ws.terminate());
    ws.pause();
    return { moderator, stalled, ws };
  }

  /** The roll call comes a moment after the drop, and the heartbeat's own timeout long after this. */
  const expectAlone = (moderator) =>
    vi.waitFor(() => expect(moderator.present).toEqual(['Founder']), 15_000);

  test('is dropped as its room goes on, and catches up when it is back @thorough', async () => {
    const { moderator, stalled } = await stalledIn();
    for (let sent = 0; sent < 40 && moderator.present.includes('Stalled'); sent++) {
      await moderator.command('session.reframe', { question: `${QUESTION} ${sent}`, brief });
    }
    await expectAlone(moderator);
    expect((await stalled.open()).state.question).toBe(moderator.state.question);
  }, 180_000);

  test('is dropped if it keeps asking for a long log', async () => {
    const { moderator, stalled, ws } = await stalledIn({ brief });
    // Few enough to be within the rate, and each followed by a pong, so that no timeout drops it.
    for (let asked = 0; asked < 80 && moderator.present.includes('Stalled'); asked++) {
      stalled.socket.emit('sync', { after: 0 }, () => {});
      ws.send('3');
      await moderator.sync();
    }
    await expectAlone(moderator);
  });

  test('is dropped for what it is told before it has said who it is', async () => {
    const ws = await bareSocket(new Visitor(server));
    ws.pause();
    // The refusal of a namespace repeats its name.
    for (let sent = 0; sent < 280; sent++) {
      await new Promise((resolve) => ws.send(`40/${'a'.repeat(60_000)},`, resolve));
    }
    ws.resume();
    expect(await isStillOpen(ws)).toBe(false);
  });

  test('is dropped for the pongs that it leaves unread', async () => {
    const ws = await bareSocket(new Visitor(server));
    ws.pause();
    for (let sent = 0; sent < 10_000; sent++) ws.ping('a'.repeat(125));
    ws.resume();
    expect(await isStillOpen(ws)).toBe(false);
  });
});

test('a flood of messages drops its socket, and a busy one stays', async () => {
  const [busy, flooding] = await Promise.all([1, 2].map(() => bareSocket(new Visitor(server))));
  for (let sent = 0; sent < 1_000; sent++) flooding.send('3');
  for (let sent = 0; sent < 200; sent++) busy.send('3');
  expect([await isStillOpen(flooding), await isStillOpen(busy)]).toEqual([false, true]);
});

test('a person has twenty pages on one room, and another once one is closed', async () => {
  const { sessionId, admit } = await team.convene();
  const guest = await admit('Guest');
  const page = () => new Tab(guest, sessionId).connect();
  const [first] = await Promise.all(Array.from({ length: 20 }, page));
  expect(await refusal(page())).toBe(
    'limit-reached: You have this room open on 20 pages, which is the limit. Close one.',
  );
  first.close();
  await vi.waitFor(page, { timeout: 30_000 });
});

describe('over HTTP', () => {
  const GET = 'GET / HTTP/1.1\r\nHost: a\r\n\r\n';

  /** Answers every request with 40 MB, and keeps the answers that are still open. */
  async function generousServer() {
    const http = createServer();
    const open = new Set();
    const body = Buffer.alloc(40e6);
    limitSlowClients(http);
    http.on('request', (_request, response) => {
      open.add(response.once('close', () => open.delete(response)).end(body));
    });
    await once(http.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void http.close());
    return { http, port: http.address().port, open };
  }

  test('unread answers are given up past 100 MB, the oldest first', async () => {
    const { http, port, open } = await generousServer();
    const answers = [];
    for (let client = 0; client < 5; client++) {
      const [[, response]] = await Promise.all([once(http, 'request'), bareConnection(port, GET)]);
      answers.push(response);
    }
    await expect.poll(() => open.size, { timeout: 30_000 }).toBe(2);
    expect(answers.map((answer) => open.has(answer))).toEqual([false, false, false, true, true]);
  });

  test('a connection that asks on without reading is dropped, with every answer in line', async () => {
    const { http, port, open } = await generousServer();
    await Promise.all([once(http, 'request'), bareConnection(port, GET.repeat(100))]);
    await expect.poll(() => open.size, { timeout: 30_000 }).toBe(0);
  });

  test('eight of one person’s reads are worked on at a time, and another’s does not wait', async () => {
    const inTurn = createTurns();
    const releases = [];
    const held = () => new Promise((resolve) => releases.push(resolve));
    for (let read = 0; read < 9; read++) void inTurn('greedy', held);
    expect(await inTurn('other', async () => 'read')).toBe('read');
    await expect.poll(() => releases.length).toBe(8);
    releases[0]();
    await expect.poll(() => releases.length).toBe(9);
  });
});
