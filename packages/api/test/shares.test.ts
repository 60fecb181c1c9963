import { fold, verifyLog } from '@council/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { QUESTION, refusal, setUp, sharedServer, tokenOf, Visitor } from './harness';

const server = await sharedServer();
const headOffice = await setUp(server);
const DAY_MS = 24 * 60 * 60 * 1000;

let team;
beforeEach(async () => void (team = await headOffice.another()));

async function ended() {
  const { sessionId } = await team.convene();
  await team.admin.command(sessionId, 'session.close');
  return sessionId;
}

async function share(sessionId, terms = {}, maker = team.admin) {
  const { id, link } = await maker.api.shares.create.mutate({ sessionId, validDays: 7, ...terms });
  return { id, link, token: tokenOf(link) };
}

const open = ({ token }, visitor = new Visitor(server)) => visitor.api.shares.read.query({ token });
const expectDead = async (link) => expect(await refusal(open(link))).toMatch(/^link-expired/);

test('a link gives what the room may see, and no way into the room or the workspace', async () => {
  const { sessionId, guest, token: guestToken } = await team.voting();
  await guest.cast('block', 'Secret, since the vote never closed.');
  await team.admin.command(sessionId, 'session.close');
  const link = await share(sessionId);

  const outsider = new Visitor(server);
  const { log } = await open(link, outsider);
  expect(verifyLog(log)).toMatchObject({ intact: true, withheld: 2 });
  expect(fold(sessionId, log.events).question).toBe(QUESTION);
  for (const secret of ['Secret', team.workspaceId, guestToken, team.admin.email]) {
    expect(outsider.received.join()).not.toContain(secret);
  }
  expect(await open(link, guest.visitor)).toEqual(await open(link));

  expect(outsider.cookies.size).toBe(0);
  expect(await refusal(outsider.enter(sessionId))).toMatch(/^signed-out/);
  expect(await refusal(outsider.signInAsGuest(link.token, 'Eve'))).toMatch(/leads to no session/);
  await expectDead({ token: guestToken });
});

test('its page and its record are kept out of indexes and referrers', async () => {
  const { link, token } = await share(await ended());
  const read = `/api/trpc/shares.read?input=${JSON.stringify({ token })}`;
  for (const path of [new URL(link).pathname, read]) {
    const { headers } = await new Visitor(server).fetch(path);
    expect(headers.get('x-robots-tag')).toBe('noindex, nofollow');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
  }
});

test('a link ends when it expires, unless it was made to last', async () => {
  const sessionId = await ended();
  const [week, lasting] = [await share(sessionId), await share(sessionId, { validDays: null })];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * DAY_MS - 60_000 });
  try {
    await open(week);
    vi.setSystemTime(Date.now() + 60_000);
    await expectDead(week);
    expect(await open(lasting)).toMatchObject({ expiresAt: null });
    expect(await team.admin.api.shares.list.query({ sessionId })).toMatchObject([
      { id: lasting.id },
    ]);
  } finally {
    vi.useRealTimers();
  }
});

test('revoking ends that link alone, from its own session alone, and is in the ledger', async () => {
  const [sessionId, otherId] = [await ended(), await ended()];
  const link = await share(sessionId, { label: 'The auditors', validDays: null });
  const kept = await share(sessionId);
  const member = await team.add('member', 'Omar');

  await member.api.shares.revoke.mutate({ sessionId: otherId, id: link.id });
  await open(link);
  for (let times = 0; times < 2; times++) {
    await member.api.shares.revoke.mutate({ sessionId, id: link.id });
  }
  await expectDead(link);
  await open(kept);

  const named = `the share link …${link.token.slice(-4)} to the session ${sessionId}`;
  expect((await team.ledger()).words.filter((words) => words.includes('share link'))).toEqual([
    `Admin made ${named}, with no expiry.`,
    expect.stringMatching(/^Admin made the share link …\w{4} to .*, until \d{4}-\d\d-\d\d\.$/),
    `Omar revoked ${named}.`,
  ]);
});

test('a redaction reaches whom a link is for, in other sessions if it is asked to', async () => {
  const ids = [await ended(), await ended()];
  for (const sessionId of ids) await share(sessionId, { label: 'Dana at Initech' });
  const { redaction, shares } = team.admin.api;
  async function labelsAfter(passage, everywhere) {
    const unwanted = { kind: 'passage', passage };
    await redaction.redact.mutate({ sessionId: ids[0], unwanted, everywhere, reason: 'Asked.' });
    const lists = await Promise.all(ids.map((sessionId) => shares.list.query({ sessionId })));
    return lists.flat().map(({ label }) => label);
  }

  expect(await labelsAfter('Dana', false)).toEqual(['[removed] at Initech', 'Dana at Initech']);
  expect(await labelsAfter('Initech', true)).toEqual([
    '[removed] at [removed]',
    'Dana at [removed]',
  ]);
  expect(JSON.stringify(await team.ledger())).not.toContain('Initech');
});

test('a link goes with its maker’s place in the workspace, and with its session', async () => {
  const sessionId = await ended();
  const member = await team.add('member');
  const [theirs, ours] = [await share(sessionId, {}, member), await share(sessionId)];
  await team.admin.api.members.remove.mutate({
    workspaceId: team.workspaceId,
    personId: member.id,
  });
  await expectDead(theirs);
  expect(await open(ours)).toMatchObject({ log: { head: { stream: sessionId } } });

  await team.admin.api.redaction.deleteSession.mutate({ sessionId, reason: 'A mistake.' });
  await expectDead(ours);
});

test('a link never follows a room that is under way', async () => {
  const lobby = await team.convene();
  expect(await refusal(share(lobby.sessionId))).toMatch(/Only a session that has ended/);

  const { sessionId } = await team.admin.api.sessions.create.mutate({
    workspaceId: team.workspaceId,
    council: { question: QUESTION, settings: { maxRounds: 1 } },
    unattended: true,
  });
  await (await team.admin.enter(sessionId)).reaches('ended');
  const link = await share(sessionId);
  await team.admin.command(sessionId, 'session.take-up');
  expect(await refusal(open(link))).toMatch(/^not-allowed: This session has been reopened/);
  await team.admin.command(sessionId, 'session.close');
  await open(link);
});

test('a record has at most 20 links, and the database holds none of them @thorough', async () => {
  const sessionId = await ended();
  const made = await Promise.allSettled(Array.from({ length: 21 }, () => share(sessionId)));
  expect(made.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    'A record can have 20 links at once. Revoke one first.',
  ]);
  const stored = await server.whileStopped(async (prisma) =>
    JSON.stringify([await prisma.shareLink.findMany(), await prisma.event.findMany()]),
  );
  for (const { token } of made.flatMap(({ value }) => value ?? [])) {
    expect(stored).not.toContain(token);
    expect(stored).toContain(token.slice(-4));
  }
});
