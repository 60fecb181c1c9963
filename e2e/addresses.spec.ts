import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { generate } from 'selfsigned';
import { PASSWORD } from './support/api';
import { expect, test } from './support/fixtures';
import { startCouncil } from './support/server';

const EMAIL = 'maya@example.com';

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Council under the name council.test, which the browser maps to this machine. */
async function serveAs(scheme: 'http' | 'https') {
  const spare = createServer();
  const port = await listen(spare);
  const pass = (visitor: Socket) => {
    const council = connect(port, '127.0.0.1').on('error', () => visitor.destroy());
    visitor
      .on('error', () => council.destroy())
      .pipe(council)
      .pipe(visitor);
  };
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'council.test' }], {
    keyType: 'ec',
  });
  const proxy = scheme === 'https' ? createTlsServer({ key, cert }, pass) : createServer(pass);
  const origin = `${scheme}://council.test:${await listen(proxy)}`;

  await once(spare.close(), 'close');
  const server = await startCouncil({ env: { PORT: String(port), COUNCIL_URL: origin } });
  return { origin, setupLink: server.setupLink, remove: () => (proxy.close(), server.remove()) };
}

for (const [scheme, where, tag] of [
  ['http', 'under a plain HTTP name', []],
  ['https', 'behind a TLS proxy', '@thorough'],
] as const) {
  test(
    `${where}, signing in, sockets, copying the link and voting all work`,
    { tag },
    async ({ browse }) => {
      const { origin, setupLink, remove } = await serveAs(scheme);
      try {
        const options = { baseURL: origin, ignoreHTTPSErrors: true };
        const [maya, lena] = [await browse(options), await browse(options)];
        // From the page, since only the browser knows the name.
        const mutate = (route: string, input: object) =>
          maya.page.evaluate(
            async ([path, body]) => {
              const headers = { 'content-type': 'application/json' };
              return (await (await fetch(path, { method: 'POST', headers, body })).json()).result
                .data;
            },
            [`/api/trpc/${route}`, JSON.stringify(input)],
          );

        await maya.page.goto('/sign-in');
        expect(await maya.page.evaluate(() => isSecureContext)).toBe(scheme === 'https');
        const admin = { name: 'Maya', email: EMAIL, password: PASSWORD, workspaceName: 'Logbook' };
        const { workspaceId } = await mutate('accounts.setUp', {
          token: setupLink.split('/').at(-1),
          ...admin,
        });
        await maya.page.reload();
        await maya.fill({ Email: EMAIL, Password: PASSWORD });
        await maya.press('Sign in');
        await expect(maya.page).toHaveURL(`${origin}/w/${workspaceId}`);

        const council = {
          question: 'Do we launch?',
          seats: [],
          settings: { maxRounds: 1 },
          meeting: { openings: false },
        };
        const { sessionId } = await mutate('sessions.create', { workspaceId, council });
        await maya.page.goto(`/s/${sessionId}`);
        await maya.press('Take a seat');
        await maya.press('Copy');
        await expect(maya.button('Copied')).toBeVisible();
        const guestLink = await maya.field('Guest link').inputValue();
        expect(guestLink).toContain(`${origin}/join/`);

        await lena.joinAsGuest(guestLink, 'Lena');
        await maya.press('Start');
        await maya.field('Your speech').press('ControlOrMeta+V');
        await expect(maya.field('Your speech')).toHaveValue(guestLink);
        await maya.press('Send');
        await lena.press('Said aloud');
        await maya.field('Motion').last().fill('We launch.');
        await maya.press('Open the vote');
        await lena.vote('Agree');
        await expect(maya.whatNow).toContainText('Cast your ballot');
        await maya.pressAndConfirm('Close the vote');
        await lena.expectTally('People', [1, 0, 0, 0]);
      } finally {
        await remove();
      }
    },
  );
}
