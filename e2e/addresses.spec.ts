import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { PASSWORD } from './support/api';
import { expect, test } from './support/fixtures';
import { startNginx } from './support/nginx';
import { startCouncil } from './support/server';

const EMAIL = 'maya@example.com';

async function twoFreePorts() {
  const spares = [createServer(), createServer()].map((spare) => spare.listen(0, '127.0.0.1'));
  await Promise.all(spares.map((spare) => once(spare, 'listening')));
  const ports = spares.map((spare) => (spare.address() as AddressInfo).port);
  await Promise.all(spares.map((spare) => once(spare.close(), 'close')));
  return ports;
}

/** Council under the name council.test, which the browser maps to this machine. */
async function serveAs(scheme: 'http' | 'https') {
  const [port, proxyPort] = await twoFreePorts();
  const nginx = scheme === 'https' ? await startNginx(proxyPort, port) : undefined;
  const origin = `${scheme}://council.test:${nginx ? proxyPort : port}`;
  const server = await startCouncil({
    env: { PORT: String(port), COUNCIL_URL: origin, COUNCIL_TRUSTED_PROXIES: nginx ? '1' : '0' },
  });
  const remove = () => Promise.all([nginx?.remove(), server.remove()]);
  return { origin, setupLink: server.setupLink, nginx, remove };
}

for (const [scheme, where, tag] of [
  ['http', 'under a plain HTTP name', []],
  ['https', 'behind the manual’s nginx', '@thorough'],
] as const) {
  test(
    `${where}, signing in, sockets, copying the link and voting all work`,
    { tag },
    async ({ browse }) => {
      const { origin, setupLink, nginx, remove } = await serveAs(scheme);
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
        if (!nginx) return;

        // Past the 1 MB that nginx takes unless it is told otherwise.
        const buffer = Buffer.from('Margins hold.'.padEnd(2e6));
        await maya.page.goto(`/w/${workspaceId}/new`);
        await maya
          .field('Choose files')
          .setInputFiles({ name: 'Large.txt', mimeType: 'text/plain', buffer });
        await expect(maya.button('Read Large.txt')).toBeVisible();

        const logged = await nginx.accessLog();
        expect(logged).toContain('GET 101');
        expect(logged).not.toContain(guestLink.split('/').at(-1));
      } finally {
        await remove();
      }
    },
  );
}
