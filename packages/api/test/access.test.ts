import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { appRouter } from '../src/server/router';
import { newEmail, QUESTION, refusal, setUp, sharedServer, Visitor } from './harness';

const server = await sharedServer();
const ours = await (await setUp(server)).another();
const theirs = await ours.another();
const session = await ours.convene();
const member = await ours.add('member');
const viewer = await ours.add('viewer');
const guest = await session.admit('Guest');
const strangers = {
  'the admin of another workspace': theirs.admin,
  'a guest of another workspace’s session': await (await theirs.convene()).admit('Guest'),
  'a guest of another session here': await (await ours.convene()).admit('Guest'),
};

const [signedOutAdmin, signedOutStranger] = [await ours.add('admin'), await theirs.add('admin')];
await server.whileStopped((prisma) =>
  prisma.person.updateMany({
    where: { id: { in: [signedOutAdmin.id, signedOutStranger.id] } },
    data: { signInsEndedAt: new Date() },
  }),
);

const provider = 'openai';
const personId = 'nobody';
const unwanted = { kind: 'passage', passage: 'March' };
const plan = { loads: [], leastTokens: 0 };

/** For each route, the least role that may use it, and the rest of a valid input. */
const IN_WORKSPACE = {
  'members.list': ['viewer'],
  'sessions.list': ['viewer', { filter: { q: 'pricing' } }],
  'sessions.filterChoices': ['viewer'],
  'exports.library': ['viewer', { format: 'decisions' }],
  'apiTokens.list': ['viewer'],
  'apiTokens.create': ['viewer', { name: 'Reports', scopes: ['read'], validDays: null }],
  'apiTokens.revoke': ['viewer', { id: 'nothing' }],
  'sessions.presets': ['member'],
  'sessions.create': ['member', { council: { question: QUESTION } }],
  'councils.list': ['member'],
  'councils.create': ['member', { council: { name: 'Pricing', seats: [] } }],
  'councils.update': ['member', { id: 'nothing', revision: 1, council: { name: 'A', seats: [] } }],
  'councils.remove': ['member', { id: 'nothing' }],
  'councils.import': ['member', { fileName: 'pricing.yaml', file: { seats: [] } }],
  'councils.estimate': ['member', { plan }],
  'rules.list': ['viewer'],
  'rules.read': ['viewer', { setId: 'back-office' }],
  'rules.version': ['viewer', { setId: 'back-office', version: 1 }],
  'rules.preview': ['member', { set: {} }],
  'rules.save': ['member', { set: {}, basedOn: null }],
  'rules.restore': ['member', { setId: 'nothing', version: 1, basedOn: 1 }],
  'rules.remove': ['member', { setId: 'nothing', basedOn: 1 }],
  'models.available': ['member'],
  'models.degraded': ['member'],
  'models.list': ['member', { provider }],
  'models.settings': ['admin'],
  'models.save': ['admin', { provider }],
  'models.remove': ['admin', { provider }],
  'models.tiers': ['admin'],
  'models.setTiers': ['admin', { tiers: {} }],
  'models.test': ['admin', { provider }],
  'costs.overview': ['admin'],
  'costs.setCap': ['admin', { cap: null }],
  'costs.setPrice': ['admin', { model: 'openai/a', input: '1', output: '2' }],
  'costs.clearPrice': ['admin', { model: 'openai/a' }],
  'audit.read': ['admin', { after: 0 }],
  'webhook.settings': ['admin'],
  'webhook.issueToken': ['admin', { councilId: 'nothing' }],
  'webhook.revokeToken': ['admin'],
  'webhook.setCouncil': ['admin', { councilId: 'nothing' }],
  'webhook.sendSample': ['admin', { councilId: 'nothing', body: QUESTION }],
  'outgoing.list': ['admin'],
  'outgoing.add': ['admin', { name: 'Tracker', url: 'nowhere' }],
  'outgoing.setPaused': ['admin', { id: 'nothing', paused: true }],
  'outgoing.remove': ['admin', { id: 'nothing' }],
  'outgoing.sendTest': ['admin', { id: 'nothing' }],
  'outgoing.deliveries': ['admin'],
  'outgoing.sendAgain': ['admin', { deliveryId: 'nothing' }],
  'analytics.agreement': ['viewer'],
  'analytics.bars': ['viewer', { chart: 'outcomes' }],
  'analytics.calls': ['viewer', { by: 'model' }],
  'analytics.latency': ['viewer', { by: 'council' }],
  'briefing.read': ['viewer'],
  'briefing.precedents': ['member', { question: QUESTION }],
  'followUp.reconvening': ['member', { supersedes: 'nothing' }],
  'members.setRole': ['admin', { personId, role: 'admin' }],
  'members.remove': ['admin', { personId }],
  'invitations.list': ['admin'],
  'invitations.create': ['admin', { email: newEmail(), role: 'admin' }],
  'invitations.revoke': ['admin', { id: 'nothing' }],
  'signOn.read': ['admin'],
  'signOn.setNewcomerRole': ['admin', { role: null }],
  'sample.remove': ['admin'],
  'workspaces.rename': ['admin', { name: 'Renamed' }],
};
const IN_SESSION = {
  'guests.door': ['viewer'],
  'guests.askAgain': ['viewer'],
  'sessions.access': ['viewer'],
  'redaction.preview': ['admin', { unwanted }],
  'redaction.redact': ['admin', { unwanted, reason: 'Private.' }],
  'redaction.deleteSession': ['admin', { reason: 'Private.' }],
  'followUp.linked': ['viewer'],
  'sessions.absences': ['viewer'],
  'sessions.record': ['viewer'],
  'guests.replaceLink': ['sharer'],
  'exports.session': ['viewer', { format: 'markdown' }],
  'shares.list': ['sharer'],
  'shares.create': ['sharer', { validDays: 7 }],
  'shares.revoke': ['sharer', { id: 'nothing' }],
  'sessions.command': ['member', { id: randomUUID(), command: { type: 'seat.take' } }],
};
const BY_LINK = {
  'accounts.checkSetupLink': {},
  'accounts.setUp': { name: 'A', email: newEmail(), password: '0123456789', workspaceName: 'B' },
  'invitations.read': {},
  'invitations.accept': {},
  'guests.read': {},
  'guests.join': {},
  'guests.isSeated': { name: 'A' },
  'guests.readRejoinLink': {},
  'shares.read': {},
};
const WITH_NO_ID = ['accounts.me', 'briefing.guestSessions', 'sample.create', 'workspaces.create'];

const ROUTES = [
  ...Object.entries(IN_WORKSPACE).map(([path, [least, rest]]) => ({
    path,
    least,
    kind: 'workspace',
    input: (workspaceId = ours.workspaceId) => ({ workspaceId, ...rest }),
  })),
  ...Object.entries(IN_SESSION).map(([path, [least, rest]]) => ({
    path,
    least,
    kind: 'session',
    input: (sessionId = session.sessionId) => ({ sessionId, ...rest }),
  })),
];

const { procedures } = appRouter._def;
const notFound = (kind) =>
  `not-found: This ${kind} does not exist, or you do not have access to it.`;

function call(visitor, path, input) {
  const [group, name] = path.split('.');
  return visitor.api[group][name][procedures[path]._def.type === 'query' ? 'query' : 'mutate'](
    input,
  );
}

/** Whether the policy let a call through to its route, whatever the route then made of it. */
const getsThrough = (request) =>
  request.then(
    () => true,
    ({ message }) => !/cannot do that|do not have access/.test(message),
  );

test('every route that the router has is tried here', () => {
  const tried = [...ROUTES.map(({ path }) => path), ...Object.keys(BY_LINK), ...WITH_NO_ID];
  expect(new Set(Object.keys(procedures))).toEqual(new Set(tried));
});

describe.each(ROUTES)('$path', ({ path, least, kind, input }) => {
  test('answers strangers exactly as it does for an id that does not exist', async () => {
    for (const stranger of Object.values(strangers)) {
      for (const id of [undefined, 'doesNotExist', 'not\0an id']) {
        expect(await refusal(call(stranger, path, input(id)))).toBe(notFound(kind));
      }
      expect(new Set(stranger.received.slice(-3)).size).toBe(1);
    }
  });

  test('asks anyone to sign in who has no sign-in, or one that was ended', async () => {
    for (const visitor of [new Visitor(server), signedOutAdmin, signedOutStranger]) {
      expect(await refusal(call(visitor, path, input()))).toBe('signed-out: Sign in to go on.');
    }
  });

  test('is open to the roles that it is meant for, and no others', async () => {
    const through = {};
    for (const [role, visitor] of Object.entries({ admin: ours.admin, member, viewer, guest })) {
      through[role] = await getsThrough(call(visitor, path, input()));
    }
    expect(through).toEqual({
      admin: true,
      member: least !== 'admin',
      viewer: least === 'viewer',
      guest: kind === 'session' && !['sharer', 'admin'].includes(least),
    });
  });

  test('names a field that it does not know', async () => {
    expect(await refusal(call(ours.admin, path, { ...input(), colour: 'red' }))).toBe(
      'bad-input: colour: is not a known field',
    );
  });
});

test.each(Object.entries(BY_LINK))('%s takes no id in place of its link', async (path, rest) => {
  for (const token of [session.sessionId, ours.workspaceId, 'doesNotExist', '']) {
    expect(await refusal(call(theirs.admin, path, { token, ...rest }))).toMatch(/^link-expired/);
  }
});

test('the socket answers strangers as it does for a session that does not exist', async () => {
  for (const stranger of Object.values(strangers)) {
    for (const id of [session.sessionId, 'doesNotExist', 'not\0an id']) {
      expect(await refusal(stranger.enter(id))).toBe(notFound('session'));
    }
    expect(stranger.received.join()).not.toContain(session.sessionId);
  }
  expect(await refusal(new Visitor(server).enter(session.sessionId))).toBe(
    'signed-out: Sign in to go on.',
  );
});

describe('from inside one’s own workspace', () => {
  const { api } = theirs.admin;
  const { workspaceId } = theirs;

  test('another’s people are as unknown as nobody', async () => {
    const unknown = 'not-found: That person is not in this workspace.';
    for (const id of [member.id, 'nobody']) {
      const input = { workspaceId, personId: id };
      expect(await refusal(api.members.remove.mutate(input))).toBe(unknown);
      expect(await refusal(api.members.setRole.mutate({ ...input, role: 'admin' }))).toBe(unknown);
    }
    expect((await member.me()).workspaces).toMatchObject([{ role: 'member' }]);
  });

  test('another’s invitation cannot be revoked', async () => {
    await ours.invite('member');
    const list = () => ours.admin.api.invitations.list.query({ workspaceId: ours.workspaceId });
    const before = await list();
    await api.invitations.revoke.mutate({ workspaceId, id: before[0].id });
    expect(await list()).toEqual(before);
  });

  test('no filter finds another’s sessions, or offers its people', async () => {
    const { sessionId } = await ours.convene({ question: 'Do we buy a zeppelin?' });
    for (const filter of [{ q: 'zeppelin' }, { person: ours.admin.id }]) {
      const found = await ours.admin.api.sessions.list.query({
        workspaceId: ours.workspaceId,
        filter,
      });
      expect(found.sessions[0].id).toBe(sessionId);
      expect(await api.sessions.list.query({ workspaceId, filter })).toMatchObject({ total: 0 });
    }
    const { people } = await api.sessions.filterChoices.query({ workspaceId });
    expect(people.map(({ id }) => id)).toEqual([theirs.admin.id]);
  });
});

test('only someone who is an admin already can create a workspace', async () => {
  for (const visitor of [member, viewer, guest]) {
    expect(await refusal(visitor.api.workspaces.create.mutate({ name: 'Mine' }))).toBe(
      'not-allowed: Only an admin can create a workspace.',
    );
  }
  expect(await refusal(new Visitor(server).api.workspaces.create.mutate({ name: 'Mine' }))).toMatch(
    /^signed-out/,
  );
});

test('the guest link goes to admins and members, and a guest is told nothing of the workspace', async () => {
  const { sessionId } = session;
  const guestLink = expect.stringContaining('/join/');
  const access = (visitor) => visitor.api.sessions.access.query({ sessionId });
  expect(await access(member)).toMatchObject({ guestLink, workspaceId: ours.workspaceId });
  expect(await access(viewer)).toMatchObject({ guestLink: null, can: { act: false } });
  expect(await access(guest)).toMatchObject({ guestLink: null, can: { act: true } });
  expect(await guest.me()).toMatchObject({ email: null, workspaces: [] });
  expect(guest.received.join()).not.toContain(ours.workspaceId);
});
