import { readFile } from 'node:fs/promises';
import { verifyLog } from '@council/engine';
import { mutate, PASSWORD, signIn } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { startCouncil } from './support/server';

test('the audit page turns red at an altered entry, on plain HTTP too @thorough', async ({
  browse,
}) => {
  const server = await startCouncil({});
  try {
    const maya = await browse({ baseURL: server.url });
    const { request } = maya.page;
    const email = 'maya@example.com';
    const { workspaceId } = await mutate(request, 'accounts.setUp', {
      token: server.setupLink.split('/').at(-1),
      name: 'Maya',
      email,
      password: PASSWORD,
      workspaceName: 'Logbook',
    });
    await signIn(request, email);
    const change = (route, fields) => mutate(request, route, { workspaceId, ...fields });
    const invite = (name) =>
      change('invitations.create', { email: `${name}@example.com`, role: 'viewer' });
    await invite('omar');
    await invite('priya');
    for (let n = 0; n < 12; n++) await invite(`colleague${n}`);
    const { token } = await change('webhook.issueToken', { councilId: 'approval' });
    for (const given of [...Array(14).fill(`${token}x`), token]) {
      const headers = { authorization: `Bearer ${given}` };
      await request.post('/trigger/webhook', { headers, data: 'Do we renew?' });
    }

    // Under a name that is not localhost, where a browser has no crypto.subtle.
    const cookies = await maya.page.context().cookies();
    await maya.page
      .context()
      .addCookies(cookies.map((one) => ({ ...one, domain: 'council.test' })));
    await maya.page.goto(
      `${server.url.replace('localhost', 'council.test')}/w/${workspaceId}/settings/audit`,
    );
    expect(await maya.page.evaluate(() => isSecureContext)).toBe(false);

    const entries = maya.page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
    await expect(maya.region('Audit ledger')).toContainText(/intact.*all 28 entries/);
    await expect(entries.first()).toContainText('rejected 4 more calls');
    await look(maya, 'audit');
    const saving = maya.page.waitForEvent('download');
    await maya.press('Download a copy');
    const copy = JSON.parse(await readFile(await (await saving).path(), 'utf8'));
    expect(verifyLog(copy)).toMatchObject({ intact: true, events: 28 });

    await server.restart(`
      ALTER TABLE events DISABLE TRIGGER keep_rows;
      UPDATE events SET data = '{"role": "admin"}' WHERE type = 'invitation.created' AND seq = 2`);
    await maya.press('Check again');
    await expect(maya.alert).toContainText(
      'The ledger has been altered. Entry 2 is not as it was written.',
    );
    await expect(entries).toContainText([
      'Maya invited priya@example.com as a viewer.',
      /not as it was written.*Maya invited omar@example.com as an admin/,
      'Maya created the workspace Logbook',
    ]);
    await look(maya, 'audit-altered');
    await maya.press('Newer');
    await expect(entries).toHaveCount(25);
  } finally {
    await server.remove();
  }
});
