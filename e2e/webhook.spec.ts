import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

test('the page’s curl line and the dashboard’s sample each convene a council @thorough', async ({
  maya,
  mock,
  team,
}) => {
  await maya.page.goto(`/w/${team.workspaceId}/settings/webhook`);
  await maya.field('Default council').selectOption('Security review');
  await look(maya, 'webhook-off');
  await maya.press('Make a token');
  const token = await maya.field('Token').inputValue();
  await look(maya, 'webhook');

  const line = await maya.page.getByRole('figure').locator('pre').innerText();
  const env = { PATH: process.env.PATH };
  const curl = async () =>
    JSON.parse((await promisify(execFile)('sh', ['-c', line], { env })).stdout);
  const { url } = await curl();
  await maya.page.reload();
  await expect(maya.region('Incoming webhook')).toContainText(`…${token.slice(-4)}`);
  expect(await maya.page.content()).not.toContain(token);

  await maya.pressAndConfirm('Revoke', 'Revoke the token');
  expect(await curl()).toMatchObject({ id: 'wrong-token' });

  await maya.follow('Sessions');
  await expect(maya.region('Recent sessions')).toBeVisible();
  await maya.press('Try the webhook');
  await maya.press('Send');
  await expect(maya.dialog).toContainText('Accepted');
  await look(maya, 'webhook-sample');
  await maya.page.keyboard.press('Escape');
  await expect(maya.region('Recent sessions').getByRole('link')).toContainText([
    /packaging supplier.*Back.office.*not signed/i,
    /support contract.*Security review.*not signed/i,
  ]);
  await look(maya, 'webhook-history');
  expect(JSON.stringify(mock.requests)).toContain('£420k');

  await maya.page.goto(url);
  await expect(maya.page.getByRole('heading', { level: 1 })).toHaveText(
    'Do we renew the support contract?',
  );
});
