import { randomUUID } from 'node:crypto';
import { createSigner, DAY_MS } from '@council/engine';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createLedger, resetPassword } from '../src';
import { discover } from '../src/accounts/sign-on/discovery';
import { createLogger } from '../src/operating/logger';
import { FIRST_ADMIN, newEmail, PASSWORD, refusal, setUp, sharedServer, Visitor } from './harness';
import { EXAMPLE, startIdentityProvider } from './harness/identity-provider';
import { SignOnVisitor } from './harness/sign-on';

const SITE = EXAMPLE.COUNCIL_URL;
const provider = await startIdentityProvider();
provider.register(SITE);
afterAll(() => provider.stop());
const server = await sharedServer(provider.env);
const team = await setUp(server);
const { admin, workspaceId } = team;

const letIn = (role) => admin.api.signOn.setNewcomerRole.mutate({ workspaceId, role });
beforeEach(() => letIn('viewer'));

const verified = (email, name = 'Newcomer') => ({ email, email_verified: true, name });

/** Someone at the provider. Gives their subject. */
function enrol(token, userinfo = token, subject = randomUUID()) {
  provider.people.set(subject, { token, userinfo });
  return subject;
}
const signOn = (subject, next) => new SignOnVisitor(server).signOn(subject, next);
const meAfter = async (subject) => (await signOn(subject)).me();
const rolesOf = (person) => person.workspaces.map(({ role }) => role);
const lastEntry = async () => (await team.ledger()).words.at(-1);

/** Why someone was sent back to the sign-in page, having checked that they are not signed in. */
async function refusalOf(arrival) {
  const visitor = await arrival;
  expect(await visitor.me()).toBeNull();
  expect(visitor.page.origin).toBe(SITE);
  return visitor.refusal;
}

/** Gives the server other settings, until the test ends. Gives what it then logs. */
async function restartWith(env) {
  onTestFinished(() => server.restart());
  const logged = [];
  await server.stop();
  await server.start(env, createLogger('warn', { write: (line) => logged.push(JSON.parse(line)) }));
  return logged;
}

describe('the way to the provider and back', () => {
  test('uses PKCE, state, a nonce and the public address, and ends on the page asked for', async () => {
    const visitor = new SignOnVisitor(server);
    expect((await visitor.api.accounts.me.query()).signOnLabel).toBe('Sign in with Example ID');
    const out = await visitor.setOut('/s/abc?depth=full');
    const random = expect.stringMatching(/^[\w-]{43}$/);
    expect(Object.fromEntries(out.searchParams)).toEqual({
      client_id: 'council',
      response_type: 'code',
      scope: 'openid email profile',
      redirect_uri: `${SITE}/api/auth/callback/oidc`,
      code_challenge_method: 'S256',
      code_challenge: random,
      state: random,
      nonce: random,
    });

    const email = newEmail();
    await visitor.comeBack(await visitor.logIn(out, enrol(verified(email, 'Zoë Ångström'))));
    expect(visitor.page.href).toBe(`${SITE}/s/abc?depth=full`);
    expect(await visitor.me()).toMatchObject({ name: 'Zoë Ångström', email });
    expect(await lastEntry()).toBe(
      `Zoë Ångström (${email}) joined as a viewer, by single sign-on.`,
    );
    expect(visitor.received.join()).not.toContain(EXAMPLE.COUNCIL_OIDC_CLIENT_SECRET);
  });

  test('never ends on another site', async () => {
    const { page } = await signOn(enrol(verified(newEmail())), 'https://elsewhere.example/');
    expect(page.href).toBe(`${SITE}/`);
  });

  test('signs in only the browser that set out', async () => {
    const [owner, other] = [new SignOnVisitor(server), new SignOnVisitor(server)];
    const back = await owner.logIn(await owner.setOut(), enrol(verified(newEmail())));
    expect(await refusalOf(other.comeBack(back))).toBe('OAuthCallback');
    await other.setOut();
    expect(await refusalOf(other.comeBack(back))).toBe('OAuthCallback');
    expect(await (await owner.comeBack(back)).me()).not.toBeNull();
  });

  test('refuses a token that was made for another nonce', async () => {
    const visitor = new SignOnVisitor(server);
    const out = await visitor.setOut();
    out.searchParams.set('nonce', 'another');
    const back = await visitor.logIn(out, enrol(verified(newEmail())));
    expect(await refusalOf(visitor.comeBack(back))).toBe('OAuthCallback');
  });

  test('keeps the page asked for when the provider turns someone away', async () => {
    const visitor = await signOn('unknown there', '/s/abc');
    expect(await refusalOf(visitor)).toBe('Callback');
    expect(visitor.page.searchParams.get('callbackUrl')).toBe(`${SITE}/s/abc`);
  });

  test('starts only from the public address', async () => {
    const visitor = new SignOnVisitor(server, { origin: server.address });
    expect((await visitor.signOn('anyone')).refusal).toBe('wrong-address');
  });

  test('waits after one address has set out sixty times @thorough', async () => {
    const visitor = new SignOnVisitor(server);
    await Promise.all(Array.from({ length: 60 }, () => visitor.fetch('/api/auth/signin/oidc')));
    expect(await refusalOf(visitor.signOn('anyone'))).toBe('rate-limited');
  });

  test('is not needed to start the server or to use a password', async () => {
    const subject = enrol(verified(newEmail()));
    const halfWay = new SignOnVisitor(server);
    const back = await halfWay.logIn(await halfWay.setOut(), subject);
    await provider.stop();
    try {
      const logged = await restartWith({});
      expect(await refusalOf(signOn(subject))).toBe('provider-down');
      expect(logged).toMatchObject([
        { reason: expect.stringMatching(/configuration cannot be reached \(\w+\)$/) },
      ]);
      expect(await refusalOf(halfWay.comeBack(back))).toBe('provider-down');
      const visitor = await new Visitor(server).signIn(FIRST_ADMIN.email, PASSWORD);
      expect(await visitor.me()).toMatchObject({ id: admin.id });
      expect(await (await visitor.fetch('/api/auth/providers')).json()).toHaveProperty('password');
    } finally {
      await provider.resume();
    }
    expect(await meAfter(subject)).not.toBeNull();
  });

  test('works with a provider that has no RSA key, no Basic authentication and no userinfo', async () => {
    provider.register(SITE, { unusual: true });
    onTestFinished(() => provider.register(SITE));
    expect(await meAfter(enrol(verified(newEmail())))).not.toBeNull();
    expect(await refusalOf(signOn(enrol({})))).toBe('no-email');
  });

  test('admits nobody with a wrong secret @thorough', async () => {
    const logged = await restartWith({ COUNCIL_OIDC_CLIENT_SECRET: 'hunter2' });
    expect(await refusalOf(signOn(enrol(verified(newEmail()))))).toBe('OAuthCallback');
    expect(logged).toMatchObject([{ reason: expect.stringContaining('invalid_client') }]);
    expect(JSON.stringify(logged)).not.toContain('hunter2');
  });

  test('takes an issuer with a slash at its end, but not one that goes by another name', async () => {
    const { issuer } = provider;
    expect(await discover({ issuer: `${issuer}/` })).toMatchObject({ issuer });
    expect(await refusal(discover({ issuer: `${issuer}/realm` }))).toMatch(
      /configuration answered 404$/,
    );

    provider.register(SITE, { callsItself: 'https://id.example.com' });
    onTestFinished(() => provider.register(SITE));
    expect(await refusal(discover({ issuer }))).toBe(
      `COUNCIL_OIDC_ISSUER is ${issuer}, but the provider calls itself https://id.example.com`,
    );
  });

  test('is asked for again after seven days, however often the cookie is renewed', async () => {
    const visitor = await signOn(enrol(verified(newEmail())));
    const start = Date.now();
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(start + 6 * DAY_MS);
    await visitor.fetch('/api/auth/session');
    expect(await visitor.me()).not.toBeNull();
    vi.setSystemTime(start + 7 * DAY_MS + 1);
    expect(await visitor.me()).toBeNull();
    expect(await admin.me()).not.toBeNull();
  });
});

describe('an email', () => {
  const email = FIRST_ADMIN.email;
  test.each(
    [
      ['marked unverified', 'unverified-email', { email, email_verified: false }],
      ['marked so in text', 'unverified-email', { email, email_verified: 'false' }],
      ['unverified and new here', 'unverified-email', { email: newEmail(), email_verified: false }],
      ['not marked', 'unverified-email', { email }],
      ['unverified in userinfo', 'unverified-email', {}, { email, email_verified: false }],
      [
        'with a mark that came apart from it',
        'unverified-email',
        { email },
        { email_verified: true },
      ],
      [
        'verified in userinfo only, against the token',
        'unverified-email',
        { email_verified: false },
        verified(email),
      ],
      ['that is missing', 'no-email', { email_verified: true }],
      ['that only lowers to an address', 'no-email', verified('\u212Aim@example.com')],
      ['in a subdomain', 'other-domain', verified('a@us.example.com')],
      ['in a domain that ends the same', 'other-domain', verified('a@notexample.com')],
      ['in a domain that starts the same', 'other-domain', verified('a@example.com.example.org')],
    ].map(([what, why, token, userinfo]) => ({ what, why, token, userinfo })),
  )('$what opens no account and makes none', async ({ why, token, userinfo }) => {
    const before = await team.ledger();
    expect(await refusalOf(signOn(enrol(token, userinfo)))).toBe(why);
    expect((await team.ledger()).words).toEqual(before.words);
  });

  test('counts from userinfo alone, in any case, verified in text, and stands in for a name', async () => {
    const subject = enrol({}, { email: 'Ana.Silva@EU.Example.com', email_verified: 'true' });
    expect(await meAfter(subject)).toMatchObject({
      name: 'ana.silva',
      email: 'ana.silva@eu.example.com',
    });
  });

  test('that is not marked counts if the operator says so, and one marked unverified still does not @thorough', async () => {
    await restartWith({ COUNCIL_OIDC_ASSUME_VERIFIED: 'true' });
    expect(await meAfter(enrol({ email: newEmail() }))).not.toBeNull();
    const unverified = enrol({ email }, { email_verified: false });
    expect(await refusalOf(signOn(unverified))).toBe('unverified-email');
  });

  test('is checked at every sign-on, and follows its owner', async () => {
    const subject = enrol(verified(newEmail()));
    const { id } = await meAfter(subject);
    const change = (claims) => enrol(claims, claims, subject);
    expect(await refusalOf(signOn(change(verified('a@example.org'))))).toBe('other-domain');
    expect(await refusalOf(signOn(change({ email: newEmail() })))).toBe('unverified-email');

    const moved = newEmail();
    expect(await meAfter(change(verified(moved)))).toMatchObject({ id, email: moved });
    expect(await lastEntry()).toBe(`Single sign-on changed the email of Newcomer to ${moved}.`);
    expect(await meAfter(change(verified(FIRST_ADMIN.email)))).toMatchObject({ id, email: moved });
  });

  test('gives a second subject nothing, until the operator resets the account @thorough', async () => {
    const claims = verified(newEmail());
    const { id } = await meAfter(enrol(claims));
    const second = enrol(claims);
    expect(await refusalOf(signOn(second))).toBe('other-identity');

    await server.whileStopped((prisma) => {
      const ledger = createLedger(prisma, createSigner(server.config.keys.signing));
      return resetPassword({ prisma, ledger }, { email: claims.email, password: PASSWORD });
    });
    expect(await meAfter(second)).toMatchObject({ id });
    await new Visitor(server).signIn(claims.email, PASSWORD);
  });
});

describe('a newcomer', () => {
  test('gets no account until a workspace expects them, then the role that it chose', async () => {
    await letIn(null);
    const subject = enrol(verified(newEmail()));
    expect(await refusalOf(signOn(subject))).toBe('not-invited');

    await letIn('member');
    expect(await lastEntry()).toBe('Founder let any newcomer by single sign-on join as a member.');
    const tabs = await Promise.all([meAfter(subject), meAfter(subject), meAfter(subject)]);
    expect(tabs.map(rolesOf)).toEqual([['member'], ['member'], ['member']]);
    expect(new Set(tabs.map(({ id }) => id)).size).toBe(1);
    expect(await refusal(letIn('admin'))).toMatch(/^bad-input: role/);
  });

  test('takes up an invitation without its link, which is then used', async () => {
    const { email, token } = await team.invite('admin');
    const read = () => new Visitor(server).api.invitations.read.query({ token });
    expect((await read()).signOn).toEqual({
      label: 'Sign in with Example ID',
      workspaceId,
      isOnlyWay: false,
    });
    expect(await refusalOf(signOn(enrol({ email })))).toBe('unverified-email');

    expect(rolesOf(await meAfter(enrol(verified(email))))).toEqual(['admin']);
    expect(await refusal(read())).toMatch(/^link-expired/);
  });

  test('from another domain is offered only a password, though invited', async () => {
    const { email, token } = await team.invite('member', 'adviser@example.org');
    expect((await admin.api.invitations.read.query({ token })).signOn).toBeUndefined();
    expect(await refusalOf(signOn(enrol(verified(email))))).toBe('other-domain');
  });
});

test.each(['single sign-on', 'a password'])(
  'a removed member who came by %s stays out until invited again',
  async (way) => {
    const email = way === 'a password' ? (await team.add('member')).email : newEmail();
    const subject = enrol(verified(email));
    if (way === 'single sign-on') await signOn(subject);
    const member = (await admin.api.members.list.query({ workspaceId })).at(-1);
    await admin.api.members.remove.mutate({ workspaceId, personId: member.id });
    expect(await meAfter(subject)).toMatchObject({ id: member.id, workspaces: [] });

    await team.invite('member', member.email);
    expect(rolesOf(await meAfter(subject))).toEqual(['member']);
  },
);

describe('a password account', () => {
  test('that someone made under a colleague’s address is lost to them when the colleague signs on', async () => {
    const squatter = await team.add('member', 'Colleague');
    const { sessionId } = await team.convene();
    const tab = await squatter.enter(sessionId);

    expect(await meAfter(enrol(verified(squatter.email)))).toMatchObject({ id: squatter.id });
    expect(await lastEntry()).toBe(
      `Colleague began to use single sign-on at ${provider.issuer}, in place of a password.`,
    );
    expect(await squatter.me()).toBeNull();
    expect(await refusal(squatter.signIn(squatter.email, PASSWORD))).toBe(
      'The email or password is wrong. If you have used single sign-on, sign in that way.',
    );
    expect(await tab.dropped).toBe('io server disconnect');
    expect(await refusal(tab.open())).toBe('signed-out: Sign in to go on.');
  });

  test('from the set-up link keeps its password and its sign-ins', async () => {
    expect(await meAfter(enrol(verified(FIRST_ADMIN.email)))).toMatchObject({
      id: admin.id,
      name: 'Founder',
    });
    expect(await lastEntry()).toBe(`Founder began to use single sign-on at ${provider.issuer}.`);
    await new Visitor(server).signIn(FIRST_ADMIN.email, PASSWORD);
  });
});
