import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

test('a token is shown once, works in the page’s curl line, and stops when revoked @thorough', async ({
  maya,
  team,
}) => {
  await maya.page.goto(`/w/${team.workspaceId}/settings/people`);
  await maya.follow('API tokens');
  await maya.press('New token');
  await maya.fill({ Name: 'Coding assistant' });
  await maya.page.getByRole('checkbox', { name: /^Convene/ }).check();
  await look(maya, 'tokens-new');
  await maya.press('Make the token');
  const token = await maya.field('Token').inputValue();
  await expect(maya.dialog).toBeHidden();
  await look(maya, 'tokens');

  const line = await maya.page.locator('pre').first().innerText();
  const env = { PATH: process.env.PATH };
  const curl = async () =>
    JSON.parse((await promisify(execFile)('sh', ['-c', line], { env })).stdout);
  expect(await curl()).toMatchObject({ scopes: ['read', 'convene'] });
  await maya.page.reload();
  await expect(maya.region('API tokens')).toContainText(/Coding assistant.*last used/);
  expect(await maya.page.content()).not.toContain(token);

  await maya.pressAndConfirm('Revoke Coding assistant', 'Revoke the token');
  await expect(maya.region('API tokens')).toContainText('There are no tokens.');
  expect(await curl()).toMatchObject({ id: 'wrong-token' });
});
