import { collectCrashes } from './support/crashes';
import { expect, test } from './support/fixtures';

test('a script that is slipped into a page does not run, and would fail any test', async ({
  page,
  installation,
}) => {
  const crashes: Error[] = [];
  await collectCrashes(page.context(), crashes);
  await page.goto(`${installation.url}/sign-in`);
  await expect(page.getByLabel('Email')).toBeVisible();

  const markup = '<button onclick="window.ran = true">Trap</button>';
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup);
  await page.getByRole('button', { name: 'Trap' }).click();
  await expect
    .poll(() => crashes.map(({ message }) => message))
    .toEqual([expect.stringContaining('script-src-attr blocked inline')]);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
});
