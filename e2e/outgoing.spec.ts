import { Webhook } from 'standardwebhooks';
import { startReceiver, withStatus } from '../packages/api/test/harness/receiver';
import { signDecision } from './support/decisions';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

test('an admin adds outgoing webhooks, sees a delivery fail, and sends it again @thorough', async ({
  maya,
  omar,
  team,
}) => {
  const [slack, tracker] = [await startReceiver(), await startReceiver()];

  await maya.page.goto(`/w/${team.workspaceId}/settings/outgoing`);
  await expect(maya.region('Outgoing webhooks')).toContainText('none yet');
  await maya.press('Add');
  await maya.fill({ Name: '#decisions', URL: slack.url.replace('127.0.0.1', 'localhost') });
  await maya.press('Add the webhook');
  await expect(maya.alert).toContainText('private or local');
  await look(maya, 'outgoing-add');
  await maya.fill({ URL: slack.url });
  await maya.page.getByRole('checkbox', { name: 'Session opened' }).uncheck();
  await maya.confirm('Add the webhook');

  await maya.press('Add');
  await maya.page.getByRole('radio', { name: 'Signed JSON' }).check();
  await maya.fill({ Name: 'Roadmap tracker', URL: tracker.url });
  await maya.press('Add the webhook');
  const secret = await maya.field('Signing secret').inputValue();
  await look(maya, 'outgoing-secret');
  await maya.confirm('Done');

  const log = maya.region('Delivery log').getByRole('listitem');
  await maya.button('Send a test').last().click();
  await expect(log).toContainText([/Delivered.*Test to Roadmap tracker/]);
  const [{ body, headers }] = tracker.requests;
  expect(new Webhook(secret).verify(body, headers).type).toBe('test');

  tracker.answer = withStatus(503, { 'retry-after': '3600' });
  await signDecision(maya, omar, team.workspaceId, {
    council: { question: 'Do we launch usage pricing in March?', seats: [] },
    said: 'March suits us.',
    motion: 'Launch in March.',
  });
  await maya.page.reload();
  const retrying = log.filter({ hasText: 'Retrying' });
  await expect(retrying).toContainText([/Decision signed.*HTTP 503/, /Session opened.*HTTP 503/]);
  await expect(log.filter({ hasText: '#decisions' })).toContainText([/Delivered/]);
  await maya.fromMenu('More for #decisions', 'Pause');
  await expect(maya.button('Resume')).toBeVisible();
  await look(maya, 'outgoing');

  tracker.answer = withStatus(200);
  await retrying.first().getByRole('button', { name: 'Send again' }).click();
  await expect(log.filter({ hasText: '2 attempts' })).toContainText([/Delivered/]);
  await maya.fromMenu('More for Roadmap tracker', 'Remove');
  await maya.confirm('Remove the webhook');
  await expect(log).toHaveCount(1);
  for (const receiver of [slack, tracker]) receiver.close();
});
