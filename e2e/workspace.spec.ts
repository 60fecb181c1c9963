import { PASSWORD } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { panel } from './support/pricing';

test('an invited viewer follows a room but cannot act, and loses it when removed @thorough', async ({
  maya,
  browse,
  convene,
}) => {
  await convene({ ...panel(), question: 'Do we drop the free tier?' });
  await maya.follow('All sessions');
  await maya.follow('Settings');
  await maya.fill({ Email: 'vera@example.com' });
  await maya.field('Role').selectOption('Viewer');
  await maya.press('Invite');
  const link = await maya.field('Invitation link').inputValue();
  await look(maya, 'people');

  const vera = await browse();
  await vera.page.goto(link);
  await vera.fill({ 'Your name': 'Vera', Password: PASSWORD });
  await look(vera, 'invitation');
  await vera.press('Create account');

  const session = vera.page.getByRole('link', { name: 'Do we drop the free tier?' });
  await expect(session).toBeVisible();
  await expect(vera.page.getByRole('link', { name: 'New session' })).toBeHidden();
  await look(vera, 'sessions');
  await session.click();
  await expect(vera.whatNow).toContainText('when Maya starts');
  await expect(vera.button('Take a seat')).toBeHidden();
  await expect(vera.field('Guest link')).toBeHidden();

  await maya.page.reload();
  await maya.field('Role of Vera').selectOption('Member');
  await expect(vera.button('Take a seat')).toBeVisible();

  await maya.pressAndConfirm('Remove Vera', 'Remove from workspace');
  await expect(vera.page.getByText('you do not have access to it')).toBeVisible();
});

test('an admin connects an endpoint, tests it, names its tiers and seats it with no restart @thorough', async ({
  maya,
  team,
  mock,
}) => {
  const key = 'a-key-that-stays-secret';
  await maya.page.goto(`/w/${team.workspaceId}/settings/models`);
  const endpoint = maya.page.getByRole('listitem', { name: /compatible/i });
  await endpoint.getByRole('button', { name: 'Connect' }).click();

  // The same mock, by a name that the operator has not allowed.
  const unlisted = mock.baseUrls.compatible.replace('127.0.0.1', 'localhost');
  await maya.fill({ URL: unlisted, Key: key, 'Default model': 'llama3.2' });
  await maya.press('Save');
  await expect(maya.alert).toContainText('COUNCIL_ALLOWED_ENDPOINTS');
  await look(maya, 'connection');

  await maya.fill({ URL: mock.baseUrls.compatible });
  await maya.press('Save');
  await endpoint.getByRole('button', { name: 'Test' }).click();
  await expect(endpoint).toContainText('llama3.2 answered');
  expect(mock.requests.filter(({ provider }) => provider === 'compatible')).toMatchObject([
    { model: 'llama3.2', key },
  ]);
  await look(maya, 'models');

  const strongest = maya.page.getByRole('listitem', { name: 'Strongest' });
  await maya.field('Strongest model').selectOption('Another model…');
  await strongest.getByLabel('Model name').fill('qwen3');
  await maya.press('Save tiers');
  await expect(strongest.getByRole('alert')).toContainText('must be PROVIDER/ID');
  await strongest.getByLabel('Model name').fill('compatible/qwen3');
  await maya.press('Save tiers');
  await expect(maya.region('Tiers')).toContainText('Saved.');

  await maya.follow('Sessions');
  await maya.follow('New session');
  await maya.unfold('Seats');
  await maya.field('Held by').first().selectOption('compatible/llama3.2');

  await maya.page.goto(`/w/${team.workspaceId}/settings/models`);
  await endpoint.getByRole('button', { name: 'Change' }).click();
  await expect(maya.field('Key')).toBeEmpty();
  await maya.press('Disconnect');
  await expect(endpoint.getByRole('button', { name: 'Connect' })).toBeVisible();
  await expect(strongest.getByLabel('Model name')).toHaveValue('compatible/qwen3');
  await expect(strongest).toContainText('no longer connected');
  await look(maya, 'tiers');
});
