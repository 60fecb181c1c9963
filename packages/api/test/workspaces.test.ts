import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PASSWORD, QUESTION, refusal, setUp, sharedServer, Team, Visitor } from './harness';

const server = await sharedServer();
const headOffice = await setUp(server);
const account = { name: 'Newcomer', password: PASSWORD };
const EXPIRED = /^link-expired: This invitation has been used, revoked or has expired/;
const NEEDS_ADMIN = 'not-allowed: A workspace needs an admin. Make someone else one first.';

let team, admin, workspaceId;
beforeEach(async () => {
  team = await headOffice.another();
  ({ admin, workspaceId } = team);
});

const accept = (token) => new Visitor(server).api.invitations.accept.mutate({ token, account });
const roles = async (asker = admin) =>
  (await asker.api.members.list.query({ workspaceId })).map(({ role }) => role);
const setRole = (by, { id: personId }, role) =>
  by.api.members.setRole.mutate({ workspaceId, personId, role });
const remove = ({ id: personId }) => admin.api.members.remove.mutate({ workspaceId, personId });

describe('an invitation', () => {
  test('says what it offers, and makes one account however many follow it at once', async () => {
    const { email, token } = await team.invite('viewer');
    expect(await new Visitor(server).api.invitations.read.query({ token })).toEqual({
      email,
      role: 'viewer',
      workspaceName: 'Pricing',
      hasAccount: false,
    });

    const race = await Promise.allSettled([accept(token), accept(token), accept(token)]);
    expect(race.flatMap(({ reason }) => reason?.data.id ?? [])).toEqual([
      'link-expired',
      'link-expired',
    ]);
    expect(await roles()).toEqual(['admin', 'viewer']);
    expect(await admin.api.invitations.list.query({ workspaceId })).toEqual([]);
  });

  test('lasts seven days', async () => {
    const [early, late] = [await team.invite('member'), await team.invite('member')];
    const week = Date.now() + 7 * 24 * 3_600_000;
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(week - 3_600_000);
    await accept(early.token);
    vi.setSystemTime(week + 1);
    expect(await refusal(accept(late.token))).toMatch(EXPIRED);
    expect(await admin.api.invitations.list.query({ workspaceId })).toEqual([]);
  });

  test('stops working when it is sent again or revoked', async () => {
    const first = await team.invite('admin');
    const second = await team.invite('viewer', first.email);
    expect(await refusal(accept(first.token))).toMatch(EXPIRED);

    const open = await admin.api.invitations.list.query({ workspaceId });
    expect(open).toMatchObject([{ email: first.email, role: 'viewer' }]);
    await admin.api.invitations.revoke.mutate({ workspaceId, id: open[0].id });
    expect(await refusal(accept(second.token))).toMatch(EXPIRED);
  });

  test.each([
    ['removed', (maker) => remove(maker)],
    ['made a member', (maker) => setRole(admin, maker, 'member')],
    [
      'made a member, then an admin again',
      async (maker) => {
        await setRole(admin, maker, 'member');
        await setRole(admin, maker, 'admin');
      },
    ],
  ])('admits nobody once the admin who made it is %s', async (_, unseat) => {
    const maker = await team.add('admin');
    const theirs = await new Team(maker, workspaceId).invite('admin');
    const ours = await team.invite('viewer');

    await unseat(maker);
    expect(await refusal(accept(theirs.token))).toMatch(EXPIRED);
    expect(await admin.api.invitations.list.query({ workspaceId })).toMatchObject([
      { email: ours.email },
    ]);
    expect((await team.ledger()).words).toContain(
      `Admin revoked the invitation of ${theirs.email}.`,
    );
    await accept(ours.token);
  });

  test('adds an existing account only when its owner is signed in', async () => {
    const owner = await headOffice.add('member');
    const { email, token } = await team.invite('member', owner.email);
    const signInFirst = `signed-out: Sign in as ${email} to accept this invitation.`;
    expect(await refusal(accept(token))).toBe(signInFirst);
    expect(await refusal(admin.api.invitations.accept.mutate({ token }))).toBe(signInFirst);

    expect(await owner.api.invitations.read.query({ token })).toMatchObject({ hasAccount: true });
    await owner.api.invitations.accept.mutate({ token });
    const { workspaces } = await owner.me();
    expect(workspaces.map(({ name }) => name)).toEqual(['Head office', 'Pricing']);
  });

  test('is not used up by a form that was filled in wrongly', async () => {
    const { token } = await team.invite('member');
    expect(await refusal(new Visitor(server).api.invitations.accept.mutate({ token }))).toBe(
      'bad-input: account: is required',
    );
    expect(await accept(token)).toEqual({ workspaceId });
  });

  test('is not sent to someone who is in the workspace', async () => {
    expect(await refusal(team.invite('viewer', admin.email.toUpperCase()))).toBe(
      'bad-input: email: is already in this workspace',
    );
  });
});

describe('the last admin', () => {
  test('cannot be removed or demoted until there is another', async () => {
    const member = await team.add('member');
    expect(await refusal(remove(admin))).toBe(NEEDS_ADMIN);
    expect(await refusal(setRole(admin, admin, 'member'))).toBe(NEEDS_ADMIN);
    await setRole(admin, member, 'admin');
    await setRole(admin, admin, 'viewer');
    expect(await roles()).toEqual(['viewer', 'admin']);
  });

  test('is still there when all the admins step down at once', async () => {
    const admins = [admin, await team.add('admin'), await team.add('admin')];
    // One race may happen to run in order, so it is run several times.
    for (let race = 0; race < 10; race++) {
      const tries = await Promise.allSettled(admins.map((each) => setRole(each, each, 'member')));
      const left = admins.filter((_, index) => tries[index].reason?.data.id === 'not-allowed');
      expect(left).toHaveLength(1);
      for (const each of admins) await setRole(left[0], each, 'admin');
    }
  });
});

test('a removed member with two tabs can neither hear nor speak, also after reconnecting', async () => {
  const member = await team.add('member');
  const { sessionId, token } = await team.convene();
  await member.api.guests.join.mutate({ token });
  const tabs = [await member.enter(sessionId), await member.enter(sessionId)];
  const moderator = await admin.enter(sessionId);

  await remove(member);
  await moderator.command('session.close', { reason: 'Said after the removal.' });
  for (const tab of tabs) {
    expect(await tab.dropped).toBe('io server disconnect');
    expect(await refusal(tab.open())).toMatch(/^not-found/);
  }
  expect(await refusal(member.command(sessionId, 'seat.take'))).toMatch(/^not-found/);
  expect(member.received.join()).not.toContain('Said after the removal.');
});

test('a removed moderator cannot get back to their session by its guest link', async () => {
  const member = await team.add('member');
  const council = { question: QUESTION };
  const { sessionId } = await member.api.sessions.create.mutate({ workspaceId, council });
  const { guestLink } = await member.api.sessions.access.query({ sessionId });

  await remove(member);
  const token = guestLink.split('/').at(-1);
  expect(await refusal(member.api.guests.join.mutate({ token }))).toContain('You were removed');
  expect(await refusal(member.command(sessionId, 'session.start'))).toMatch(/^not-found/);
});

test('a member who is made a viewer goes on watching, and can no longer act', async () => {
  const member = await team.add('member');
  const { sessionId } = await team.convene();
  const tab = await member.enter(sessionId);

  await setRole(admin, member, 'viewer');
  await tab.dropped;
  expect((await tab.open()).state.question).toBe(QUESTION);
  expect(await refusal(tab.command('seat.take'))).toBe('not-allowed: A viewer cannot do that.');
});

test('the decider can be any admin or member of the workspace, and nobody else', async () => {
  const convene = ({ id: deciderId }) =>
    admin.api.sessions.create.mutate({ workspaceId, deciderId, council: { question: QUESTION } });
  for (const unfit of [await team.add('viewer'), headOffice.admin, { id: 'nobody' }]) {
    expect(await refusal(convene(unfit))).toBe(
      'bad-input: deciderId: must be an admin or a member of this workspace',
    );
  }
  const member = await team.add('member');
  const { state } = await admin.enter((await convene(member)).sessionId);
  expect(state).toMatchObject({ moderatorId: admin.id, deciderId: member.id });
});

describe('the list of sessions', () => {
  const list = (page) => admin.api.sessions.list.query({ workspaceId, page });

  test('shows this workspace’s own, as they now stand', async () => {
    await headOffice.convene();
    const { sessionId, moderator } = await team.sitting();
    expect((await list()).sessions).toMatchObject([
      { id: sessionId, question: QUESTION, moderator: 'Admin', phase: 'deliberating', seats: 2 },
    ]);
    await moderator.command('session.close');
    expect((await list()).sessions).toMatchObject([{ phase: 'ended', label: 'Closed early' }]);
  });

  test('comes newest first, twenty to a page', async () => {
    const ids = [];
    while (ids.length < 22) ids.unshift((await team.convene()).sessionId);
    const [first, second, third] = [await list(), await list(2), await list(3)];
    expect(first.sessions).toHaveLength(20);
    expect([...first.sessions, ...second.sessions].map(({ id }) => id)).toEqual(ids);
    expect(third).toMatchObject({ sessions: [], total: 22, pages: 2 });
  });
});
