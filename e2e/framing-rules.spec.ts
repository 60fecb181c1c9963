import { readFileSync } from 'node:fs';
import { mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

const protocol = ({ page }, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
const ruleSeat = ({ page }, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

test('the supplier scenario is blocked in one click, and the briefing says so', async ({
  omar,
  team,
  mock,
}) => {
  const { page } = omar;
  await page.goto(`/w/${team.workspaceId}/rules`);
  await omar.press('Three weeks early, for 15% more');
  await expect(page.getByText('Do not proceed: Operations blocks it.').first()).toBeVisible();
  expect(mock.requests).toHaveLength(5);
  await expect(page.getByRole('banner')).not.toContainText(/Moderator|Decider/);

  await page.goto(`/w/${team.workspaceId}`);
  await expect(omar.region('Your briefing')).toContainText('Blocked by the rules of Operations');
  await expect(omar.region('Latest stances')).toContainText(
    /Finance\s*No.*Delivery\s*Yes.*PMO\s*Conditional.*Operations\s*Blocker/,
  );
});

test('a Review is framed by hand: a scenario undone, a seat off, facts typed @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  const [facts, estimate] = [omar.region('Facts'), omar.region('Estimate')];
  // An earlier Review, so that the briefing has to say which session each stance is from.
  await page.goto(`/w/${team.workspaceId}/rules`);
  await omar.press('Three weeks early, for 15% more');
  await expect(page.getByText('Do not proceed: Operations blocks it.').first()).toBeVisible();

  await page.goto(`/w/${team.workspaceId}/new`);
  await page.getByRole('radio', { name: /^Review/ }).check();
  await omar.field('Rule set').selectOption('Launch readiness');
  await expect(omar.field('Start from')).toHaveValue('launch-review');
  await omar.field('Rule set').selectOption('Back office');
  await omar.fill({ Question: 'Do we renew?', Brief: 'Long. '.repeat(4_100) });
  await expect(estimate).toContainText(/up to 10 model calls.*too long to read facts from/);
  await omar.press('Open the room');
  await expect(omar.alert).toContainText(
    /Brief has 24,6\d\d characters.*at most 24,000.*never cut/,
  );
  await omar.fill({ Brief: 'Our own words.' });

  await omar.press('A second crew to save the date');
  await omar.press('Three weeks early, for 15% more');
  await expect(facts).toContainText('Supplier cost increase: 15%');
  await look(omar, 'framing-review');
  await omar.press('Undo');
  await expect(omar.field('Brief')).toHaveValue('Our own words.');
  await expect(facts).not.toContainText('Supplier cost increase: 15%');

  await facts.getByText('Operations', { exact: true }).click();
  await omar.field('A supplier SLA is in place').selectOption('No');
  await ruleSeat(omar, 'Operations').uncheck();
  await expect(estimate).toContainText('up to 8 model calls');
  await facts.getByText('Finance', { exact: true }).click();
  await omar.fill({ 'Supplier cost increase': '15-20%' });
  await page.reload();
  await page.getByLabel('Let the rule seats run it alone').check();
  await omar.press('Run it now');
  await expect(omar.alert).toHaveText(
    'Supplier cost increase must be one percentage, such as 15%, not “15-20%”',
  );
  await expect(omar.field('Supplier cost increase')).toBeFocused();
  await look(omar, 'framing-facts');

  await omar.fill({ 'Supplier cost increase': 'fifteen per cent' });
  await expect(estimate).toContainText('up to 2 model calls');
  await omar.press('Run it now');
  await expect(
    page.getByText(/^Decline: Finance says no.*left out the rules of Operations/).first(),
  ).toBeVisible();

  await page.goto(`/w/${team.workspaceId}`);
  await expect(omar.region('Latest stances')).toContainText(/Finance\s*No.*Do we renew\?/);
  await look(omar, 'briefing-stances');
});

test('a rule seat joins any protocol, and follows the council into a saved one @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  await page.goto(`/w/${team.workspaceId}/new`);
  await omar.fill({ Question: 'Do we launch on Monday?' });
  await omar.unfold('Rules');
  await omar.field('Rule set').selectOption('Launch readiness');
  for (const name of ['Privacy', 'Reliability', 'Support']) await ruleSeat(omar, name).uncheck();
  await expect(ruleSeat(omar, 'Security')).toBeDisabled();
  await protocol(omar, 'Collaborate').check();
  await omar.unfold('Security');
  await omar.fill({ 'Open critical vulnerabilities': 'two' });
  await look(omar, 'framing-rule-seat');

  await omar.press('Save as a council');
  await omar.fill({ Name: 'With Security' });
  await omar.confirm('Save');
  await page.getByLabel('Let the AI seats run it alone').check();
  await omar.press('Run it now');
  await expect(page.getByText('Blocker', { exact: true }).first()).toBeVisible();

  await page.goto(`/w/${team.workspaceId}/councils`);
  await expect(page.getByRole('listitem', { name: 'With Security' })).toContainText(
    /Alpha.*Launch readiness: Security/,
  );
});

test('a Review under the team’s own set is saved, and its export keeps those rules @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  const { workspaceId } = team;
  const { sets } = await query(page.request, 'rules.list', { workspaceId });
  const set = { ...sets[1], id: 'our-launch', name: 'Our launch' };
  await mutate(page.request, 'rules.save', { workspaceId, set, basedOn: null });

  await page.goto(`/w/${workspaceId}/councils/new`);
  await omar.fill({ Name: 'Gate' });
  await protocol(omar, 'Review').check();
  await omar.field('Rule set').selectOption('Our launch');
  await ruleSeat(omar, 'Support').uncheck();
  await omar.press('Keep a seat for a person');
  await omar.fill({ 'Seat name': 'Owner' });
  await expect(omar.field('Reader')).toHaveValue(/^anthropic\//);
  await look(omar, 'council-editor-review');
  await omar.press('Save');

  await omar.fromMenu('More for Gate', 'Export');
  const downloading = page.waitForEvent('download');
  await omar.confirm('Download');
  const buffer = readFileSync(await (await downloading).path());
  set.seats[1].enabled = false;
  await mutate(page.request, 'rules.save', { workspaceId, set, basedOn: 1 });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'gate.yaml', mimeType: 'text/yaml', buffer });

  const row = (name) => page.getByRole('listitem', { name, exact: true });
  await expect(row('Gate 2')).toContainText(
    'Owner (a person) · Our launch: Security, Privacy, Reliability',
  );
  await page.reload();
  await row('Gate').getByRole('link', { name: 'Use' }).click();
  await omar.fill({ Question: 'Do we launch?' });
  await omar.press('Open the room');
  await expect(omar.alert).toContainText('“Privacy” is switched off in Our launch');
  await omar.press('Go without it');
  await omar.press('Open the room');
  await expect(omar.whatNow).toBeVisible();
});
