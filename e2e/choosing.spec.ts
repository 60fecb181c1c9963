import { fileURLToPath } from 'node:url';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { MODELS } from './support/pricing';

const EXAMPLE = fileURLToPath(new URL('../examples/challenge-council.yaml', import.meta.url));
const protocol = ({ page }, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

test('a protocol is suggested, taken and overruled, and the estimate follows @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  const [suggestion, estimate] = [omar.region('Suggested protocol'), omar.region('Estimate')];
  await page.goto(`/w/${team.workspaceId}/new`);

  await omar.fill({ Question: 'Should we move our customers to one database?' });
  await expect(suggestion).toBeHidden();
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
  await omar.unfold('Phases');
  await page.getByLabel('Beta may search the web').check();
  await expect(estimate).toContainText('Anthropic, OpenAI. A web search may see them too.');
  await look(omar, 'framing-debate');

  await protocol(omar, 'Challenge').check();
  await expect(estimate).toContainText(/21 model calls.*to: Anthropic\./);
  await page.getByLabel('Pragmatist').uncheck();
  await expect(estimate).toContainText('18 model calls');
  await protocol(omar, 'Debate').check();
  await expect(page.getByLabel('Beta may search the web')).toBeChecked();
  await protocol(omar, 'Challenge').check();

  await omar.press('Edit seat by seat');
  await omar.field('Held by').first().selectOption('A person');
  await omar.press('Open the room');
  await expect(omar.whatNow).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Empiricist' }).first()).toBeVisible();
  await expect(page.getByText('Pragmatist')).toBeHidden();
});

test('a Challenge is saved and imported, and obeys its question’s shorthands @thorough', async ({
  omar,
  team,
}) => {
  const { page } = omar;
  await page.goto(`/w/${team.workspaceId}/councils/new`);
  await omar.fill({ Name: 'Second look' });
  await omar.field('Seat name').first().fill('Growth');

  await protocol(omar, 'Collaborate').check();
  await expect(omar.field('Seat name').first()).toHaveValue('Alpha');
  await protocol(omar, 'Panel').check();
  await expect(omar.field('Seat name').first()).toHaveValue('Growth');

  await protocol(omar, 'Challenge').check();
  await omar.field('Depth').selectOption('Deep');
  await omar.field('Grounding check').selectOption('A person');
  await look(omar, 'council-editor-challenge');
  await omar.press('Save');
  const row = page.getByRole('listitem', { name: 'Second look' });
  await expect(row).toContainText(/Challenge.*suit the question.*depth: deep · a person checks/);

  await page.locator('input[type=file]').setInputFiles(EXAMPLE);
  await expect(page.getByRole('listitem', { name: 'Big bets' })).toContainText(
    /Strategy \(a person\).*Regulator.*a person chairs/,
  );
  await look(omar, 'councils-protocols');

  await row.getByRole('link', { name: 'Use' }).click();
  await omar.fill({ Question: 'panel=legal Do we move?' });
  await expect(omar.region('Suggested protocol')).toContainText('not “legal”');
  await omar.fill({ Question: 'verbose nomap panel=science Do we move?' });
  await expect(omar.region('Suggested protocol')).toContainText('is “Do we move?”');
  await omar.unfold('Seats');
  await omar.unfold('Phases');
  await expect(page.getByLabel('Empiricist')).toBeChecked();
  await expect(page.getByLabel('Draw the deliberation map')).not.toBeChecked();
  await look(omar, 'framing-challenge');
});

test('Automatic follows the question, and answers a small one at once @thorough', async ({
  omar,
  team,
}) => {
  const [suggestion, estimate] = [omar.region('Suggested protocol'), omar.region('Estimate')];
  await omar.page.goto(`/w/${team.workspaceId}/new?council=automatic`);
  await omar.fill({ Question: 'Draft a welcome email' });
  await expect(suggestion).toContainText('Using Collaborate, on writing.');

  await omar.fill({ Question: 'What is 15% of 240?' });
  await expect(suggestion).toContainText('Using Direct answer. The question is arithmetic.');
  await expect(estimate).toContainText('1 model call,');
  await look(omar, 'framing-direct');
  await omar.press('Run it now');
  await expect(omar.page.getByText(/This is the view of/).first()).toBeVisible();
});
