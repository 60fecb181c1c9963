import { critiqueReply, PLANS } from '@council/testing';
import { mutate } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { Person } from './support/person';

const { shadow, dashboard, lean } = PLANS;
const DRAFTS: Record<string, object> = { anthropic: shadow, openai: dashboard, gemini: lean };

const stepOf = ({ page }: Person, number: number) =>
  page.getByRole('group', { name: `Steps ${number}`, exact: true });

test('a person’s plan is entered beside the providers’, and the chosen steps become actions @thorough', async ({
  maya,
  team,
  mock,
}) => {
  mock.reply(({ schemaName, provider }) => {
    if (schemaName === 'critique') return { json: critiqueReply(4, 4, 5, 2, 3) };
    if (schemaName === 'revision') return { json: dashboard };
    return schemaName.endsWith('plan') ? { json: DRAFTS[provider] } : undefined;
  });

  await test.step('it is framed with its own settings', async () => {
    await maya.page.goto(`/w/${team.workspaceId}/new`);
    await maya.fill({ Question: 'How do we move to usage pricing by March?' });
    await maya.page.getByRole('radio', { name: /^Plan/ }).check();
    await maya.unfold('Phases');
    await maya.fill({ 'Drafts from each model': '2' });
    // Three checks, six drafts, three in a second round, a critique, a revision and three ballots.
    await expect(maya.region('Estimate')).toContainText('17 model calls');
    await look(maya, 'plan-framing');
    await maya.press('Open the room');
    await maya.press('Start');
  });

  await test.step('a cycle is named at its step', async () => {
    await maya.fill({ Summary: 'Ask customers before anything is built.' });
    for (const [index, title] of ['Interview ten customers', 'Decide from the answers'].entries()) {
      if (index > 0) await maya.press('Add another to Steps');
      const step = stepOf(maya, index + 1);
      await step.getByLabel('Title').fill(title);
      await step.getByLabel('Description').fill('Within a week.');
      await step.getByLabel('Role').fill('Product');
    }
    await stepOf(maya, 2).getByRole('checkbox').check();
    await stepOf(maya, 1).getByRole('checkbox').check();
    await maya.press('Send, sealed');
    await expect(stepOf(maya, 1).getByRole('alert')).toContainText(
      '1 depends on 2, which depends on 1',
    );
    await expect(maya.region('Draft')).toContainText('6 of 7 in');
    await look(maya, 'plan-sheet');
    await stepOf(maya, 1).getByRole('checkbox').uncheck();
    await maya.press('Send, sealed');
  });

  await test.step('the second round starts from what they wrote', async () => {
    await expect(maya.sheet('Second round')).toContainText('What OpenAI wrote');
    await expect(
      stepOf(maya, 2).getByRole('checkbox', { name: '1 Interview ten customers' }),
    ).toBeChecked();
    await look(maya, 'plan-second-round');
    await maya.press('Send, sealed');
  });

  await test.step('the revised plan has no score, and every draft can be opened', async () => {
    const [plan, choice] = [maya.region('Plan'), maya.region('How the plan was chosen')];
    await expect(plan.getByRole('img', { name: /^Dependency graph of 6 steps/ })).toBeVisible();
    await expect(plan).toContainText('Revised once, and not scored again');
    await expect(choice).toContainText(/Scores before the revision.*18 of 25/);
    await expect(choice.getByRole('row', { name: /^Maya/ }).last()).toContainText('Outlier');
    await choice.getByRole('button', { name: 'Gemini: Draft 2' }).click();
    await expect(maya.dialog).toContainText('Start recording usage per account.');
    await look(maya, 'plan-draft');
    await maya.confirm('Close');
  });

  await test.step('its steps are signed as actions', async () => {
    await maya.press('Open the vote');
    await maya.vote('Agree');
    await maya.press('Close the vote');
    await maya.press('Add the plan’s steps');
    await look(maya, 'plan-steps-as-actions');
    await maya.press('Add the steps');
    const due = maya.page.getByLabel('Due date');
    await expect(due.last()).not.toHaveValue(await due.first().inputValue());
    await maya.press('Remove action 2');
    await look(maya, 'plan-signing');
    await maya.sign('Every account is billed by usage in April.');
    await maya.page.goto(`${maya.page.url()}/record`);
    await expect(maya.region('Actions').getByRole('listitem')).toHaveCount(5);
    await expect(maya.region('Actions')).toContainText('Show customers their usage (Designer)');
    await look(maya, 'plan-record');
  });
});

test('a rate-limited provider is degraded for a minute, and a quorum that it breaks falls back @thorough', async ({
  maya,
  team: { workspaceId },
  mock,
}) => {
  const { page } = maya;
  mock.reply(({ schemaName, provider }) => {
    if (provider === 'openai' && ['plan', 'ballot'].includes(schemaName))
      return { fault: 'rate-limited' };
    if (schemaName === 'critique') return { json: critiqueReply(3, 4, 3, 2, 2) };
    return schemaName === 'plan' ? { json: DRAFTS[provider] } : undefined;
  });
  const { sessionId } = await mutate(page.request, 'sessions.create', {
    workspaceId,
    council: {
      question: 'How do we move to usage pricing by March?',
      brief: '1. Meter usage\n2. Run shadow invoices\n\nCustomers must have 30 days’ notice.',
      protocol: 'plan',
      settings: { mode: 'strict-quorum', minProviders: 3 },
    },
  });
  await page.clock.install();
  await page.goto(`/s/${sessionId}`);
  await maya.press('Start');
  await expect(maya.whatNow).toContainText('The conclusion is in');

  await test.step('the room and the framing page say so, until the minute is up', async () => {
    const degraded = page.getByText('OpenAI is degraded');
    await expect(degraded).toBeVisible();
    const framing = new Person(await page.context().newPage());
    await framing.page.goto(`/w/${workspaceId}/new?council=work-plan`);
    await expect(framing.region('Estimate')).toContainText('OpenAI is degraded');
    await framing.page.close();
    await look(maya, 'plan-degraded');
    // While it is connected, the room sets its clock by the server's.
    await page.context().setOffline(true);
    await page.clock.fastForward(60_000);
    await expect(degraded).toBeHidden();
    await page.context().setOffline(false);
  });

  await test.step('the fallback is labelled, and the entries are not counted', async () => {
    const [plan, choice] = [maya.region('Plan'), maya.region('How the plan was chosen')];
    await expect(plan).toContainText(/This is the fallback plan.*the quorum is 3/);
    await expect(plan).toContainText('Scored 14 of 25');
    await expect(plan.getByRole('listitem').nth(2)).toContainText(/Run shadow invoices.*after 2/);
    await expect(choice.getByText('Not counted')).toHaveCount(2);
  });

  await test.step('its steps become actions with no role, and the record keeps the label', async () => {
    await maya.press('Open the vote');
    await expect(maya.whatNow).toContainText(/No ballot from OpenAI.*Retry, or close the vote/);
    await maya.pressAndConfirm('Close the vote');
    await maya.press('Add the plan’s steps');
    await maya.press('Add the steps');
    await maya.sign('Every account is billed by usage in April.');
    await page.goto(`/s/${sessionId}/record`);
    await expect(maya.region('Actions')).toContainText('Run shadow invoices');
    await expect(maya.region('Actions')).not.toContainText('Unassigned');
    await expect(maya.region('Plan')).toContainText('This is the fallback plan');
    await look(maya, 'plan-fallback-record');
  });
});
