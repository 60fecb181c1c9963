import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { MODELS } from './support/pricing';

test('a protocol is suggested, taken and overruled, and the estimate follows', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  const [suggestion, estimate] = [omar.region('Suggested protocol'), omar.region('Estimate')];
  await page.goto(`/w/${team.workspaceId}/new`);

  await omar.fill({ Question: 'One database vs one for each customer?' });
  await expect(suggestion).toContainText('Debate, on architecture. The question says “vs”.');
  await omar.press('Use Debate');
  await page.getByLabel('Let the AI seats run it alone').check();
  await expect(estimate).toContainText(/7 model calls.*Anthropic, OpenAI, Gemini/);

  await expect(page.getByText('Alpha (Claude), Beta (GPT), Gamma (Gemini)')).toBeVisible();
  await omar.unfold('Seats');
  await omar.press('Remove seat 3');
  await omar.press('Add seat');
  await omar.field('Held by').last().selectOption(MODELS.openai);
  await expect(page.getByText('Beta and Gamma are on one model family (GPT)')).toBeVisible();
  await omar.unfold('Stages');
  await page.getByLabel('Beta may search the web').check();
  await expect(estimate).toContainText('Anthropic, OpenAI. A web search may see them too.');
  await look(omar, 'framing-debate');

  await page.getByRole('radio', { name: /^Challenge/ }).check();
  await expect(estimate).toContainText(/21 model calls.*to: Anthropic\./);
  await page.getByLabel('Pragmatist').uncheck();
  await expect(estimate).toContainText('18 model calls');
  await omar.fill({ Question: 'panel=legal Do we move?' });
  await expect(suggestion).toContainText('not “legal”');
  await omar.fill({ Question: 'deep One database, or one for each customer?' });
  await expect(omar.field('Depth')).toHaveValue('deep');
  await look(omar, 'framing-challenge');

  await page.getByRole('radio', { name: /^Debate/ }).check();
  await expect(page.getByLabel('Beta may search the web')).toBeChecked();
  await page.getByRole('radio', { name: /^Challenge/ }).check();

  await omar.press('Edit seat by seat');
  await omar.field('Held by').first().selectOption('A person');
  await look(omar, 'framing-listed');
  await omar.press('Open the room');
  await expect(page.getByRole('listitem').filter({ hasText: 'Empiricist' }).first()).toBeVisible();
  await expect(page.getByText('Pragmatist')).toBeHidden();
});

test('the editor keeps each protocol’s seats, and saves the one chosen @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  const choose = (name: string) =>
    page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await page.goto(`/w/${team.workspaceId}/councils/new`);
  await omar.fill({ Name: 'Big bets' });
  await omar.field('Seat name').first().fill('Growth');

  await choose('Collaborate');
  await expect(omar.field('Seat name').first()).toHaveValue('Alpha');
  await choose('Panel');
  await expect(omar.field('Seat name').first()).toHaveValue('Growth');

  await choose('Challenge');
  await omar.field('Depth').selectOption('Deep');
  await omar.field('Grounding check').selectOption('A person');
  await look(omar, 'council-editor-challenge');
  await omar.press('Save');
  const row = page.getByRole('listitem', { name: 'Big bets' });
  await expect(row).toContainText(
    /Challenge.*Lenses that suit the question.*deep depth · a person checks/,
  );
  await look(omar, 'councils-protocols');

  await row.getByRole('link', { name: 'Use' }).click();
  await omar.fill({ Question: 'verbose nomap What is 15% of 240?' });
  await expect(omar.region('Suggested protocol')).toContainText('is “What is 15% of 240?”');
  await omar.fill({ Question: 'What is 15% of 240?' });
  await omar.press('Use Direct answer');
  await expect(omar.region('Estimate')).toContainText('1 model call,');
  await look(omar, 'framing-direct');
});
