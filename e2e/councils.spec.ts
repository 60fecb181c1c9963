import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { MODELS, question } from './support/pricing';

const EXAMPLE = fileURLToPath(new URL('../examples/launch-council.yaml', import.meta.url));

test('a council is imported, edited, exported, used and saved again @thorough', async ({
  omar,
  team,
  mock,
}) => {
  const { page } = omar;
  const row = page.getByRole('listitem', { name: 'Launch council', exact: true });
  const choose = async (item: string) => {
    await omar.press('More for Launch council');
    await page.getByRole('menuitem', { name: item }).click();
  };

  await test.step('a bad file is refused by its line, and a good one imported', async () => {
    await page.goto(`/w/${team.workspaceId}/councils`);
    await expect(page.getByText('None yet.')).toBeVisible();
    const picker = page.locator('input[type=file]');
    const buffer = Buffer.from('name: A\nname: B');
    await picker.setInputFiles({ name: 'twice.yaml', mimeType: 'text/plain', buffer });
    await expect(omar.alert).toContainText('twice.yaml: line 2, column 1: “name” is set twice');
    await picker.setInputFiles(EXAMPLE);
    await expect(row).toContainText('Release owner (a person), Reliability (offline), Support');
    await look(omar, 'councils');
  });

  await test.step('an edit changes only what was edited', async () => {
    await choose('Edit');
    await omar.press('Move seat 2 up');
    await omar.field('Held by').first().selectOption(MODELS.openai);
    await look(omar, 'council-editor');
    await omar.press('Save');

    await choose('Export');
    await expect(omar.dialog).toContainText('it keeps Release owner for people');
    const downloading = page.waitForEvent('download');
    await omar.press('Download');
    const exported = parse(await readFile(await (await downloading).path(), 'utf8'));
    const { seats, ...rest } = parse(await readFile(EXAMPLE, 'utf8'));
    expect(exported).toMatchObject(rest);
    expect(exported.seats).toEqual([{ ...seats[1], model: MODELS.openai }, seats[0], seats[2]]);
  });

  await test.step('the estimate follows the form, which survives a reload', async () => {
    await row.getByRole('link', { name: 'Use' }).click();
    // A check, an opening, two turns, the conclusion and a ballot.
    await expect(omar.region('Estimate')).toContainText(/6 model calls, roughly \$.*to: OpenAI\./);
    await omar.fill({ Question: question });
    await omar.unfold('Meeting');
    await page.getByLabel('Sealed openings').uncheck();
    await expect(omar.region('Estimate')).toContainText('5 model calls');

    await page.reload();
    await expect(omar.region('Estimate')).toContainText('5 model calls');
    await expect(omar.field('Question')).toHaveValue(question);
    await expect(omar.field('Criterion 2')).toHaveValue('Cost of waiting a month');
  });

  await test.step('it is saved under a name that is free, and opens a room', async () => {
    await omar.press('Save as a council');
    await omar.fill({ Name: 'LAUNCH COUNCIL' });
    await omar.press('Save');
    await expect(omar.alert).toHaveText('Name is taken by another council');
    await omar.fill({ Name: 'Quick launch' });
    await omar.press('Save');
    await expect(omar.field('Start from').locator(':checked')).toHaveText('Quick launch');
    await omar.press('Open the room');
    await expect(omar.whatNow).toBeVisible();
  });

  await test.step('only a council with no seat for a person can run alone', async () => {
    await page.goto(`/w/${team.workspaceId}/new`);
    await omar.fill({ Question: question });
    const alone = page.getByLabel('Let the AI seats run it alone');
    await alone.check();
    await omar.field('Start from').selectOption('Quick launch');
    await expect(alone).toBeHidden();
    await omar.field('Start from').selectOption('Expert panel');
    await expect(omar.region('Estimate')).toContainText('10 model calls');
    mock.reset();
    await omar.press('Run it now');
    await expect(page.getByText('Not signed').first()).toBeVisible();
    expect(mock.requests).toHaveLength(10);
  });

  await test.step('it is deleted', async () => {
    await page.goto(`/w/${team.workspaceId}/councils`);
    await choose('Delete');
    await omar.press('Delete the council');
    await expect(omar.dialog).toBeHidden();
    await expect(row).toBeHidden();
  });
});
