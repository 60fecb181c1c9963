import { describe, expect, test } from 'vitest';
import { FIRST_ADMIN, ownServer, PASSWORD, refusal, setUp, sharedServer, Visitor } from './harness';

// Origins are only ever named in a header here. Every request goes to the server on loopback.
const server = await sharedServer();
const team = await setUp(server);
const { sessionId, token } = await team.convene();

describe('a page from another origin, with the user’s cookie', () => {
  test.each(['https://elsewhere.example', 'http://localhost:1', 'null'])(
    'at %s can neither listen, post nor sign in',
    async (origin) => {
      const page = team.admin.onPageAt(origin);
      const words = `This server only takes requests from pages at ${server.running.url}.`;
      expect(await refusal(page.enter(sessionId))).toContain(`wrong-origin: ${words}`);
      expect(await refusal(page.command(sessionId, 'session.close'))).toContain(words);
      expect(await refusal(page.signIn(FIRST_ADMIN.email, PASSWORD))).toContain(words);
      expect(await refusal(page.signInAsGuest(token, 'Guest'))).toContain(words);
      expect((await team.admin.enter(sessionId)).state.phase).toBe('lobby');
    },
  );

  test('cannot fall back to long-polling, where a browser names no origin', async () => {
    const response = await team.admin.fetch('/api/socket/?EIO=4&transport=polling');
    expect(await response.json()).toMatchObject({ message: 'Transport unknown' });
  });
});

test('with no COUNCIL_URL, each name for this machine works', async () => {
  for (const host of ['localhost', '127.0.0.1', '[::1]']) {
    const page = team.admin.onPageAt(`http://${host}:${server.running.port}`);
    expect((await page.enter(sessionId)).state.phase).toBe('lobby');
  }
});

test.each([
  ['https://council.example', '__Secure-next-auth.session-token', true],
  ['http://council.example:8080', 'next-auth.session-token', undefined],
])('links, the cookie and the origin check follow COUNCIL_URL=%s', async (url, cookie, secure) => {
  const proxied = await (await ownServer({ COUNCIL_URL: `${url}/` })).start();
  expect(proxied.running.setupLink).toContain(`${url}/setup/`);
  const theirs = await setUp(proxied);
  expect(theirs.admin.cookies.get(cookie).secure).toBe(secure);
  expect((await theirs.invite('member')).link).toContain(`${url}/invite/`);
  const redirect = await theirs.admin.fetch('/api/auth/signin?callbackUrl=https://other.example');
  expect(redirect.headers.get('location')).toBe(`/sign-in?callbackUrl=${encodeURIComponent(url)}`);

  const { guestLink, guest } = await theirs.voting();
  expect(guestLink).toContain(`${url}/join/`);
  await guest.cast('agree');
  expect(await refusal(theirs.admin.onPageAt(proxied.address).enter(guest.sessionId))).toContain(
    `pages at ${url}. Open it there, or set COUNCIL_URL`,
  );
});

// Only Linux answers on all of 127.0.0.0/8.
test.runIf(process.platform === 'linux')('a server on one address links to it', async () => {
  const bound = await (await ownServer({ HOST: '127.0.0.2' })).start();
  expect(bound.running.setupLink).toContain(`${bound.address}/setup/`);
  expect(await (await setUp(bound)).admin.me()).toMatchObject({ name: 'Founder' });
});

test('with no proxy declared, claiming another address does not lift a rate limit', async () => {
  await server.restart({ COUNCIL_TRUSTED_PROXIES: '' });
  const guess = () => refusal(new Visitor(server).signIn(FIRST_ADMIN.email, 'a guess'));
  for (let tries = 0; tries < 10; tries++) await guess();
  expect(await guess()).toMatch(/^Too many sign-in attempts/);
});
