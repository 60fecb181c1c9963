import { docx, pdf, PICTURE, typed, word } from '@council/documents/testing';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { question } from './support/pricing';

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

test('files become text that can be read, and a refused one costs nothing else @thorough', async ({
  maya,
  team,
}) => {
  const { page } = maya;
  const field = page.getByRole('group', { name: 'Attachments' });
  const rows = field.getByRole('listitem');
  const picker = maya.field('Choose files');
  await page.goto(`/w/${team.workspaceId}/new`);
  await maya.fill({ Question: question });

  await picker.setInputFiles([
    file('Prices.csv', '\uFEFFPrices in March\r\nPlan;Price\r\n<b>Team</b>;12,5\r\n'),
    file('Contract.pdf', pdf([PICTURE])),
    file('Survey.pdf', pdf([typed('Most customers would rather pay for what they use.'), PICTURE])),
    file('Costs.xlsx', 'PK'),
    file('Proposal.docx', await docx(word.styled('Title', 'Usage pricing'))),
  ]);
  await expect(rows).toHaveText([
    /^Prices.csv70 characters/,
    /^Survey.pdf.*Little or no text on page 2 of 2/,
    /^Proposal.docx15 characters/,
  ]);
  await expect(maya.alert).toHaveText([
    /^“Contract.pdf” looks scanned/,
    /^“Costs.xlsx” is not a type that can be read. Save each sheet as CSV/,
  ]);
  await expect(maya.field('Question')).toHaveValue(question);
  await look(maya, 'attachments');

  const prices = 'Prices in March\n\n| Plan | Price |\n| --- | --- |\n| <b>Team</b> | 12,5 |';
  await maya.button('Read Prices.csv').press('Enter');
  expect(await maya.region('Text of the file').textContent()).toBe(prices);
  await page.keyboard.press('Escape');
  await expect(maya.button('Read Prices.csv')).toBeFocused();
  await maya.button('Remove Proposal.docx').press('Enter');
  await maya.button('Remove Survey.pdf').press('Enter');
  await expect(picker).toBeFocused();

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['n'.repeat(199_950)], 'Long.txt'));
    dropped.items.add(new File([new Uint8Array(10_000_001)], 'Large.pdf'));
    return dropped;
  });
  await field.dispatchEvent('drop', { dataTransfer });
  await expect(maya.alert).toHaveText([
    /^“Long.txt” would bring the brief to 200,020 characters; the limit is 200,000/,
    /^“Large.pdf” is larger than the limit of 10 MB/,
  ]);
  await expect(rows).toHaveCount(1);

  const creating = page.waitForRequest('**/sessions.create');
  await maya.press('Open the room');
  expect((await creating).postDataJSON().council.attachments).toEqual([
    { name: 'Prices.csv', text: prices },
  ]);
  await expect(maya.whatNow).toBeVisible();
});
