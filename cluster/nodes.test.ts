import { discussion } from '@council/engine';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { LONG_SPEECH, refusal, saying, sharedMock, Visitor } from '../packages/api/test/harness';
import { Browser } from './meetings/browser';
import { AppNode } from './rig/node';
import { on, stopPostgres, startCluster } from './rig';

const mock = await sharedMock();
const { nodes, redis, team, env, store } = await startCluster(
  { ...mock.env, COUNCIL_PROVIDER_CALLS: '3', COUNCIL_SHUTDOWN_SECONDS: '60' },
  afterAll,
);
const [east, west] = nodes;
const finance = { name: 'Finance', model: 'openai/finance' };
const asked = (model) => mock.requests.filter((one) => one.model === model && !isCheck(one));
const isCheck = ({ schema }) => 'ready' in schema.properties;
const isHealthy = ({ address }) =>
  fetch(`${address}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );
const speeches = ({ state }) => discussion(state).flatMap(({ speech }) => speech ?? []);

/** Has every model stop halfway, until the function that this gives is called. */
function holdModels() {
  let release;
  const hold = new Promise((resolve) => (release = resolve));
  mock.reply((request) => saying(request, { speech: LONG_SPEECH }, { hold }));
  return release;
}

/** A session under way, with its moderator on one node and a member in a seat on the other. */
async function sittingApart(seats = []) {
  const { sessionId } = await team.convene({ seats });
  const member = await team.add('member', 'Member');
  const moderator = await on(east, team.admin).enter(sessionId);
  const colleague = await on(west, member).enter(sessionId);
  await moderator.command('seat.take');
  await colleague.command('seat.take');
  await moderator.prepared();
  await moderator.command('session.start');
  return { sessionId, moderator, colleague };
}

/** A model that is mid-sentence on the east node, which is the only one up as it starts. */
async function speakingOnEast() {
  await west.kill();
  const release = holdModels();
  const { sessionId } = await team.convene({ seats: [finance] });
  const first = await on(east, team.admin).enter(sessionId);
  await first.command('seat.take');
  await first.prepared();
  await first.command('session.start');
  await first.until(({ turn, speech }) => speech[turn?.id]);
  await west.start();
  return { sessionId, release, tab: await on(west, team.admin).enter(sessionId) };
}

test('people on two nodes see each other, and the same transcript', async () => {
  const { sessionId, moderator, colleague } = await sittingApart();
  await moderator.say('March suits us.', 'A');
  await colleague.say('I would wait.', 'B');
  for (const tab of [moderator, colleague]) {
    await tab.until(({ present }) => present.length === 2);
    expect(speeches(await tab.reaches('motion'))).toEqual(['March suits us.', 'I would wait.']);
  }

  const absences = () => colleague.visitor.api.sessions.absences.query({ sessionId });
  expect((await absences()).moderator).toBeNull();
  const beforeLeaving = Date.now();
  moderator.close();
  await colleague.until(({ present }) => present.length === 1);
  expect((await absences()).moderator).toBeGreaterThanOrEqual(beforeLeaving);
});

test('someone removed on one node is put out of the other before they hear more', async () => {
  const { moderator, colleague } = await sittingApart();
  const seq = await moderator.command('person.remove', { personId: colleague.visitor.id });
  await colleague.dropped;
  expect(colleague.events.length).toBeLessThan(seq);
});

test('a late joiner gets the words so far from the other node, and can stop its model', async () => {
  const { tab } = await speakingOnEast();
  expect(tab.speech[tab.turn.id]).toMatch(/^The margin holds/);
  await tab.command('turn.stop', { turnId: tab.turn.id });
  await asked('finance')[0].closed;
  await tab.until(({ state }) => discussion(state)[0].calls[0].end?.partial);
  expect(asked('finance')).toHaveLength(1);
});

describe('a model’s turn', () => {
  test('is taken over when its node is killed', async () => {
    const { tab } = await speakingOnEast();
    mock.reply(() => undefined);
    await east.kill();
    await tab.until(({ floor }) => floor === 'Founder');
    await east.start();
    expect(speeches(tab)).toEqual(['This is the view of finance.']);
    expect(asked('finance')).toHaveLength(2);
  });

  test('is finished by a node that is being drained, which takes no more', async () => {
    const { tab, release } = await speakingOnEast();
    const drained = east.drain();
    await expect.poll(() => isHealthy(east)).toBe(false);
    release();
    expect(await drained).toBe(0);
    await tab.until(({ floor }) => floor === 'Founder');
    await east.start();
    expect(speeches(tab)).toEqual([LONG_SPEECH]);
    expect(asked('finance')).toHaveLength(1);
  });

  test('is stored once, and not asked for again, if it ends while Postgres restarts', async () => {
    const { tab, release } = await speakingOnEast();
    const startAgain = await stopPostgres();
    await expect.poll(() => isHealthy(east)).toBe(false);
    release();
    await asked('finance')[0].closed;
    await startAgain();
    await tab.until(({ floor }) => floor === 'Founder');
    expect(speeches(tab)).toEqual([LONG_SPEECH]);
    expect(asked('finance')).toHaveLength(1);
  });
});

test('while Postgres is away, every request is told to try again, and none is blamed', async () => {
  const { sessionId } = await team.convene({ seats: [] });
  const admin = on(east, team.admin);
  const { workspaceId } = team;
  const { token } = await admin.api.apiTokens.create.mutate({
    workspaceId,
    name: 'Reports',
    scopes: ['read'],
    validDays: null,
  });
  const over = async (path, method) => {
    const response = await admin.fetch(path, {
      method,
      headers: { authorization: `Bearer ${token}` },
    });
    const { id, message } = await response.json();
    return `${id}: ${message}`;
  };

  const startAgain = await stopPostgres();
  onTestFinished(async () => {
    await startAgain();
    for (const node of nodes) await expect.poll(() => isHealthy(node)).toBe(true);
  });
  const answers = await Promise.all([
    refusal(admin.command(sessionId, 'seat.take')),
    refusal(admin.me()),
    refusal(admin.enter(sessionId)),
    over(`/api/attachments?workspaceId=${workspaceId}&name=brief.txt`, 'POST'),
    over('/api/v1/sessions', 'GET'),
    over('/api/mcp', 'POST'),
  ]);
  expect(new Set(answers)).toEqual(new Set(['server-error: The server had an error. Try again.']));
});

describe('while Redis restarts', () => {
  test('people on two nodes post, and all end with the same transcript', async () => {
    const { sessionId, moderator, colleague } = await sittingApart();
    const browsers = [moderator, colleague].map(({ visitor }) => new Browser(visitor, sessionId));
    const heard = () => browsers.map(({ room }) => room.state.remarks.map(({ speech }) => speech));
    async function post(when, total) {
      for (const { visitor } of browsers) {
        await visitor.command(sessionId, 'remark.make', { speech: when });
      }
      await expect.poll(() => heard().flat().length).toBe(2 * total);
    }
    onTestFinished(() => browsers.forEach(({ close }) => close()));

    await post('Before', 2);
    await redis.kill();
    await post('During', 4);
    await redis.start();
    await post('After', 6);
    const said = ['Before', 'Before', 'During', 'During', 'After', 'After'];
    expect(heard()).toEqual([said, said]);
  });

  test('someone removed from the workspace on one node is still put out of the other', async () => {
    const { moderator, colleague } = await sittingApart();
    await redis.kill();
    const { workspaceId } = team;
    const personId = colleague.visitor.id;
    await moderator.visitor.api.members.remove.mutate({ workspaceId, personId });
    expect(await colleague.dropped).toBe('io server disconnect');
    await redis.start();
  });

  test('a model’s turn waits, and is asked once when Redis is back', async () => {
    const { sessionId } = await team.convene({ seats: [finance] });
    const tab = await on(east, team.admin).enter(sessionId);
    await tab.command('seat.take');
    await tab.prepared();
    await redis.kill();
    await tab.command('session.start');
    await redis.start();
    await expect.poll(async () => (await tab.sync(0), tab.floor)).toBe('Founder');
    expect(asked('finance')).toHaveLength(1);
  });
});

describe('across nodes', () => {
  test('a rate limit is counted once', async () => {
    const address = '2001:db8::ffff';
    const attempt = (node) =>
      refusal(new Visitor(node, { address }).signIn('nobody@example.com', 'a wrong password'));
    const answers = [];
    for (let tries = 0; tries < 11; tries++) answers.push(await attempt(nodes[tries % 2]));
    expect(answers.findIndex((answer) => answer.startsWith('Too many'))).toBe(10);
  });

  test('a provider that one found degraded is degraded for both', async () => {
    const { admin, workspaceId } = await team.another();
    mock.reply(({ provider }) => (provider === 'gemini' ? { fault: 'rate-limited' } : undefined));
    const council = { question: 'Now?', seats: [finance, { name: 'Risk', model: 'gemini/risk' }] };
    await admin.api.sessions.create.mutate({ workspaceId, council, unattended: true });
    for (const node of nodes) {
      const degraded = () => on(node, admin).api.models.degraded.query({ workspaceId });
      await expect.poll(degraded).toEqual(['gemini']);
    }
  });

  test('a provider has only so many calls at once, and a busy workspace does not keep them all', async () => {
    const [busy, quiet] = [await team.another(), await team.another()];
    const waiting = [];
    let isOver = false;
    mock.reply(async ({ provider }) => {
      if (provider === 'compatible' && !isOver) await new Promise((go) => waiting.push(go));
    });
    const convene = ({ admin, workspaceId }, model) =>
      admin.api.sessions.create.mutate({
        workspaceId,
        council: { question: 'Now?', protocol: 'direct', model: `compatible/${model}` },
        unattended: true,
      });
    for (let count = 0; count < 12; count++) await convene(busy, 'busy');
    await convene(quiet, 'quiet');
    const line = async () => redis.send('ZCARD', (await redis.send('KEYS', '*line:compatible'))[0]);
    await expect.poll(() => waiting.length).toBe(3);
    await expect.poll(line).toBeGreaterThan(4);

    // One from each node at most is ahead of the quiet workspace's.
    for (let ended = 1; ended <= 3; ended++) {
      expect(waiting).toHaveLength(ended + 2);
      waiting[ended - 1]();
      await expect.poll(() => waiting.length).toBe(ended + 3);
    }
    expect(asked('quiet')).toHaveLength(1);
    isOver = true;
    for (const go of waiting) go();
    await expect.poll(() => asked('busy').length).toBe(12);
  });
});

test.for([
  ['no REDIS_URL', { REDIS_URL: '' }, 'give each the same REDIS_URL'],
  ['another secret', { COUNCIL_SECRET: 'b'.repeat(64) }, 'another secret'],
])('a node with %s refuses to start', async ([, settings, why]) => {
  const node = new AppNode({ ...env, ...settings }, store.migrationsFolder);
  await expect(node.start()).rejects.toThrow(why);
});
