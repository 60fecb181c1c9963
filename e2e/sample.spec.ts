import { mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

const BOARD = 'Do we retire the old dispatch board?';

test('in the sample, a manager goes from a search to a record, a review and the changed chart @thorough', async ({
  maya,
  team: { workspaceId },
}) => {
  const { page } = maya;
  await page.goto(`/w/${workspaceId}`);
  await expect(maya.button('Explore a sample workspace')).toBeVisible();
  await look(maya, 'sample-offered');
  await maya.press('Explore a sample workspace');
  const banner = page.getByRole('complementary', { name: 'Sample workspace' });
  await expect(banner).toContainText('This is sample data', { timeout: 90_000 });
  await expect(maya.region('Your briefing')).toContainText('Ring the ten depots');
  await look(maya, 'sample-dashboard');
  const home = page.url();
  const sampleId = home.split('/').at(-1);

  const outcomes = maya.region('How do decisions turn out?');
  const reversed = outcomes.getByRole('link', { name: /^Reversed/ });
  await maya.follow('Analytics');
  await expect(reversed).toHaveAccessibleName(/^Reversed 3 /);
  await look(maya, 'sample-analytics');

  const results = maya.region('Results');
  await maya.follow('Library');
  await expect(results).toContainText('26 sessions');
  await maya.press('Review due');
  await expect(results.getByRole('link', { name: BOARD })).toContainText('Review due');
  await expect(results).toContainText('Dissent from Finance lead and Sceptic (AI)');
  await maya.fill({ 'Search the library': 'printing run sheets' });
  await maya.press('Search');
  await expect(results).toContainText('1 session');
  await look(maya, 'sample-search');
  await results.getByRole('link', { name: BOARD }).click();
  await expect(page.getByText('This is sample data')).toHaveCount(1);

  await expect(maya.region('Dissent')).toContainText(/disagreed.*Backed .*Would change their mind/);

  await maya.press('Review the outcome');
  const find = (group: string | RegExp, name: string) =>
    page.getByRole('group', { name: group }).getByRole('radio', { name }).first().check();
  await find('How it turned out', 'Reversed');
  await find(/’s objection/, 'Came true');
  await maya.press('Save the review');
  await expect(maya.region('Decision')).toContainText('Reversed');
  await look(maya, 'sample-record');

  // Back past the search, the filter and the library, to a page that still holds the old figures.
  await page.evaluate(() => history.go(-4));
  await expect(reversed).toHaveAccessibleName(/^Reversed 4 /);
  await reversed.press('Enter');
  await expect(results).toContainText(BOARD);

  await test.step('a brief leads to a decision that was signed over a blocker', async () => {
    await page.goto(`${home}/library?protocol=review&outcome=reversed&q="month 6"`);
    await expect(results).toContainText('Dissent from Operations');
    await results.getByRole('link', { name: /^Brief/ }).click();
    await expect(page.getByText('We are in month 6')).toBeInViewport();
    await expect(maya.region('Dissent')).toContainText('Operations (rule seat) raised a blocker');
    await expect(maya.region('Why')).toBeHidden();
  });

  await test.step('a Review’s replay shows what each rule seat found', async () => {
    const filter = { q: '"shared workspaces"', protocol: 'review' };
    const { sessions } = await query(page.request, 'sessions.list', {
      workspaceId: sampleId,
      filter,
    });
    await page.goto(`/s/${sessions[0].id}/replay`);
    await expect(maya.region('Rule seats')).not.toContainText('still to be trained');
    await maya.field('Step').fill('5');
    await expect(page.getByRole('status')).toContainText('Support checked its rules.');
    await expect(page.getByText('still to be trained')).toBeInViewport();
    await expect(page.getByRole('article', { name: 'Support' })).toBeInViewport({ ratio: 1 });
    await look(maya, 'replay-review');
    await page.goto(home);
  });

  const council = { name: 'Ours', seats: [] };
  await mutate(page.request, 'councils.create', { workspaceId: sampleId, council });
  await maya.press('Remove the sample');
  await expect(page.getByRole('dialog')).toContainText('1 saved council');
  await look(maya, 'sample-removal');
  await maya.press('Remove it all');
  await expect(maya.region('Your briefing').or(page.getByText('No sessions yet'))).toBeVisible();
  await page.goto(home);
  await expect(page.getByText('This workspace does not exist')).toBeVisible();
});
