import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { setUp, sharedServer, Visitor } from './harness';

const server = await sharedServer();
const team = await setUp(server);
const { admin } = team;

const pathFor = (name, workspaceId = team.workspaceId) =>
  `/api/attachments?${new URLSearchParams({ workspaceId, name })}`;

async function upload(visitor, name, body = 'Notes', workspaceId = team.workspaceId) {
  const response = await visitor.fetch(pathFor(name, workspaceId), { method: 'POST', body });
  return { status: response.status, ...(await response.json()) };
}

/** An upload that sends these bytes and never ends. Gives the answer, if one comes all the same. */
async function unfinished(visitor, bytes, headers = {}) {
  const sending = request(server.address + pathFor('big.txt'), {
    method: 'POST',
    headers: { ...visitor.headers, ...headers },
  });
  onTestFinished(() => void sending.destroy());
  sending.write(Buffer.alloc(bytes, 'a'));
  const [response] = await once(sending, 'response');
  return { status: response.statusCode, ...(await json(response)) };
}

test('a member gets the text of a file of exactly 10 MB', async () => {
  const member = await team.add('member');
  expect(await upload(member, 'Q1 & café.md', '# Plan'.padEnd(10_000_000))).toEqual({
    status: 200,
    name: 'Q1 & café.md',
    text: '# Plan',
  });
});

test('a file is refused by name, with a stable id', async () => {
  expect(await upload(admin, 'old.csv', Buffer.from('café', 'latin1'))).toEqual({
    status: 422,
    id: 'file-not-utf8',
    message: expect.stringMatching(/^“old.csv” is not UTF-8/),
    problems: [],
  });
  expect(await upload(admin, 'plan.doc')).toMatchObject({ status: 415, id: 'file-unsupported' });
  expect(await upload(admin, `${'n'.repeat(252)}.txt`)).toMatchObject({
    status: 400,
    problems: [{ field: 'name', message: 'has 256 characters; the limit is 255' }],
  });
});

test('an oversized file is refused before it has all arrived, whether or not it says its size', async () => {
  const refusal = {
    status: 413,
    id: 'file-oversized',
    message: expect.stringContaining('“big.txt” is larger than the limit of 10 MB.'),
  };
  expect(await unfinished(admin, 1, { 'content-length': 10_000_001 })).toMatchObject(refusal);
  expect(await unfinished(admin, 10_000_001)).toMatchObject(refusal);
});

test('only those who may convene in the workspace can upload, from its own pages', async () => {
  const guest = await (await team.convene()).admit('Guest');
  const viewer = await team.add('viewer');
  const elsewhere = admin.onPageAt('https://elsewhere.example');
  const ids = [];
  for (const visitor of [new Visitor(server), guest, viewer, elsewhere]) {
    ids.push((await upload(visitor, 'notes.txt')).id);
  }
  expect(ids).toEqual(['signed-out', 'not-found', 'not-allowed', 'wrong-origin']);
  expect((await upload(admin, 'notes.txt', 'Notes', 'doesNotExist')).id).toBe('not-found');
});

test('one person can send four files at once, and sixty in five minutes', async () => {
  const member = await team.add('member');
  const five = Array.from({ length: 5 }, () => unfinished(member, 1));
  expect(await Promise.any(five)).toMatchObject({ status: 429, id: 'rate-limited' });

  for (let sent = 5; sent < 60; sent++) expect((await upload(member, 'a.doc')).status).toBe(415);
  expect((await upload(member, 'a.doc')).message).toMatch(/^Too many files\. Try again in/);
});
