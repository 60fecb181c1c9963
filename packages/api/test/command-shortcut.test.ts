import { expect, test } from 'vitest';
import { setUp, sharedServer, Visitor } from './harness';

const server = await sharedServer();
const team = await (await setUp(server)).another();
const { sessionId } = await team.convene();
const sending = (type, id = type.replace('.', '-')) => ({ sessionId, id, command: { type } });

test.each([
  ['a command', 200, team.admin, sending('seat.take')],
  ['one that is refused', 409, team.admin, sending('session.start')],
  ['one that is unknown', 400, team.admin, sending('seat.eat')],
  ['null', 400, team.admin, null],
  ['someone signed out', 401, new Visitor(server), sending('seat.take')],
  ['another origin', 403, team.admin.onPageAt('http://elsewhere.test'), sending('seat.take')],
])('%s is answered as tRPC’s own adapter answers it', async (_name, status, visitor, input) => {
  async function answerAt(query) {
    const response = await visitor.fetch(`/api/trpc/sessions.command${query}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    const [type, vary] = ['content-type', 'vary'].map((name) => response.headers.get(name));
    // Only the adapter sends Vary, which shows who answered.
    return { status: response.status, type, body: await response.json(), byAdapter: vary !== null };
  }

  const short = await answerAt('');
  expect(short).toMatchObject({ status, byAdapter: false });
  expect(await answerAt('?long')).toEqual({ ...short, byAdapter: true });
});
