import { readFile } from 'node:fs/promises';
import { mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';

const COST = 'Supplier cost increase is more than 7%';

async function openRules(maya: Person) {
  const { id } = await mutate(maya.page.request, 'workspaces.create', { name: 'Policy' });
  await maya.page.goto(`/w/${id}/rules`);
  return id;
}

const stanceOf = (person: Person, name: string) =>
  person.region('Retest').getByRole('listitem', { name }).locator('p').first();

async function raiseCost(maya: Person) {
  await maya.press(`Edit: ${COST}`);
  await maya.fill({ Threshold: '20 %' });
  await maya.confirm('Apply and retest');
}

async function save(maya: Person) {
  await maya.press('Review and save');
  await maya.confirm('Save');
}

test('a threshold is edited, and the stance moves', async ({ maya }) => {
  await openRules(maya);
  await maya.follow('Open Back office');
  await expect(stanceOf(maya, 'Finance')).toHaveText('Finance No');

  await maya.press(`Edit: ${COST}`);
  await expect(maya.field('Field')).toBeDisabled();
  await maya.fill({ Threshold: '15-20%' });
  await maya.press('Apply and retest');
  await expect(maya.alert).toContainText('Threshold must be one percentage');
  await maya.fill({ Threshold: '15' });
  await maya.confirm('Apply and retest');
  await expect(stanceOf(maya, 'Finance')).toHaveText('Finance No becomes No stance');

  await maya.page.reload();
  await maya.press('Review and save');
  await expect(maya.dialog).toContainText(`Moved the threshold of “${COST}” to 15%.`);
  await expect(maya.dialog).toContainText('Trade-off becomes Proceed');
  await maya.confirm('Save');
  await expect(maya.page.getByText('Version 2', { exact: true })).toBeVisible();
  await expect(stanceOf(maya, 'Finance')).toHaveText('Finance No stance');
});

test('rules are added, guarded, saved beside a colleague’s and restored @thorough', async ({
  maya,
}) => {
  const { page } = maya;
  const workspaceId = await openRules(maya);
  const read = () => query(page.request, 'rules.read', { workspaceId, setId: 'back-office' });
  await expect(maya.button('Three weeks early, for 15% more')).toBeVisible();
  await look(maya, 'rules');
  await maya.follow('Open Back office');

  await test.step('a blocker offers only its threshold, and no shipped rule can go', async () => {
    await maya.region('Operations').getByRole('button', { name: 'Edit' }).first().click();
    await expect(maya.dialog.locator('input:enabled, select:enabled, textarea')).toHaveCount(1);
    await look(maya, 'rules-blocker');
    await maya.confirm('Close');
    await expect(page.getByRole('button', { name: 'Delete' })).toHaveCount(0);
    await expect(page.getByRole('button', { name: /^Edit: .*licence/ })).toHaveCount(0);
  });

  await test.step('a seat is switched off, and a rule is added', async () => {
    await page.getByRole('switch', { name: 'Operations' }).click();
    await expect(maya.region('Retest')).toContainText('Trade-off was Blocked');
    await maya.press('Add a rule to Delivery');
    await maya.field('Field').selectOption('Revenue that depends on it');
    await maya.fill({ Threshold: '£400k' });
    await expect(maya.field('The rule')).toContainText('is more than 400,000');
    await maya.press('Apply and retest');
    await expect(maya.alert).toContainText('Description');
    await maya.fill({ Description: 'A director signs for this much revenue.' });
    await look(maya, 'rules-form');
    await maya.confirm('Apply and retest');
    await expect(stanceOf(maya, 'Delivery')).toHaveText('Delivery Yes becomes Conditional');
    await raiseCost(maya);
    await look(maya, 'rules-editor');
  });

  await test.step('the persona is edited apart', async () => {
    await maya.choose('Wording');
    await maya.press('Edit: Chair (chief of staff)');
    await maya.dialog.getByLabel('Persona').fill('Blunt.');
    await maya.confirm('Apply');
    await look(maya, 'rules-wording');
  });

  await test.step('a colleague saves first, and neither loses a change', async () => {
    const { set } = await read();
    set.seats[0].rules[0].description = 'Too dear.';
    await mutate(page.request, 'rules.save', { workspaceId, set, basedOn: 1 });
    await maya.press('Review and save');
    await maya.press('Save');
    await expect(maya.alert).toContainText('saved version 2 while you were editing');
    await look(maya, 'rules-save');
    await maya.confirm('Save');
    const { version, persona, seats } = (await read()).set;
    expect([version, persona, seats[3].enabled]).toEqual([3, 'Blunt.', false]);
    expect(seats[0].rules[0]).toMatchObject({ threshold: 20, description: 'Too dear.' });
  });

  await test.step('the team’s own rule is deleted, and the shipped version restored', async () => {
    await maya.choose('Rules');
    await maya.press('Delete: Revenue that depends on it is more than 400,000');
    await save(maya);
    await maya.choose('History');
    await maya.press('Restore version 1');
    await expect(maya.dialog).toContainText('Operations: Switched on.');
    await maya.confirm('Restore');
    await expect(page.getByRole('listitem', { name: 'Version 5' })).toContainText('In force');
    await look(maya, 'rules-history');
    await page.goto(`/w/${workspaceId}/settings/audit`);
    await expect(page.getByText('Delivery: Deleted the rule')).toBeVisible();
    await look(maya, 'rules-audit');
  });
});

test('a set is exported, imported, copied and deleted @thorough', async ({ maya }) => {
  const { page } = maya;
  await openRules(maya);
  await maya.follow('Open Back office');
  const downloading = page.waitForEvent('download');
  await maya.press('Export');
  const file = await readFile(await (await downloading).path(), 'utf8');
  await maya.follow('Rules');
  await expect(maya.region('Launch readiness')).toBeVisible();
  const choose = (text: string) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'ours.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });

  await choose(file.replace('"format": 1,', '"format": 1'));
  await expect(maya.alert).toContainText('Nothing was imported.\nours.json: line');
  await choose(file.replace('"stance": "blocker"', '"stance": "yes"'));
  await expect(maya.alert).toContainText('rules[0].stance: cannot be changed in a shipped blocker');
  await look(maya, 'rules-import-refused');
  await choose(`\uFEFF${file.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`);
  await expect(maya.dialog).toContainText('It is the same as version 1');
  await maya.confirm('Close');
  await choose(file.replace('"threshold": 7,', '"threshold": "15%",'));
  await expect(maya.dialog).toContainText(`Moved the threshold of “${COST}” to 15%.`);
  await look(maya, 'rules-import');
  await maya.confirm('Import');
  await expect(stanceOf(maya, 'Finance')).toHaveText('Finance No stance');

  await maya.fromMenu('More for this set', 'Copy');
  await maya.fill({ Name: 'Suppliers' });
  await maya.confirm('Save the copy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Suppliers');
  await maya.fromMenu('More for this set', 'Edit details');
  await maya.fill({ Name: 'Vendors' });
  await maya.confirm('Apply');
  await maya.pressAndConfirm('Discard', 'Discard them');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Suppliers');
  await maya.fromMenu('More for this set', 'Delete');
  await maya.confirm('Delete the set');
  await expect(maya.region('Back office')).toContainText('Version 2');
  await expect(maya.region('Suppliers')).toBeHidden();
});

test('a viewer reads the rules, and is offered no way to change them @thorough', async ({
  maya,
  omar,
}) => {
  const workspaceId = await openRules(maya);
  const invited = { workspaceId, email: 'omar@example.com', role: 'viewer' };
  const { link } = await mutate(maya.page.request, 'invitations.create', invited);
  await mutate(omar.page.request, 'invitations.accept', { token: link.split('/').at(-1) });
  await omar.page.goto(`/w/${workspaceId}/rules/back-office`);
  await expect(omar.region('Finance')).toContainText(COST);
  await expect(stanceOf(omar, 'Operations')).toHaveText('Operations Blocker');
  await expect(omar.page.getByRole('main').locator('button, a')).toHaveText(['Export']);
});
