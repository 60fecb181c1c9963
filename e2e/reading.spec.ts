import { expect, test } from './support/fixtures';
import { gate, MODELS, question } from './support/pricing';

const points = (who: string) =>
  Array.from({ length: 60 }, (_, index) => `${who} makes point ${index + 1}.`).join('\n\n');

test('the transcript follows the speaker, but leaves alone someone who is reading @thorough', async ({
  maya,
  omar,
  convene,
  mock,
}) => {
  const secondHalf = gate();
  mock.reply(() => ({ json: { speech: points('Risk') }, hold: secondHalf.opened }));
  await convene({ question, seats: [{ name: 'Risk', model: MODELS.openai }] }, [omar, maya]);
  await maya.press('Start');
  await expect(maya.turnsOf('Risk').getByText('point 29.')).toBeInViewport();
  secondHalf.open();

  await omar.speak(points('Omar'));
  await expect(maya.page.getByText('You have the floor')).toBeInViewport();

  const opening = omar.turnsOf('Omar').getByText('point 1.');
  await expect(omar.whatNow).toContainText('Maya has the floor');
  await expect(omar.page.getByText('Has the floor.')).toBeInViewport();
  await opening.scrollIntoViewIfNeeded();
  await expect(omar.button('Latest')).toBeVisible();
  await maya.speak(points('Maya'));
  await expect(omar.whatNow).toContainText('Your turn');
  await expect(opening).toBeInViewport();

  await omar.press('Latest');
  await expect(omar.page.getByText('You have the floor')).toBeInViewport();

  await omar.press('Fold');
  await omar.button('Read all').last().click();
  await expect(omar.button('Latest')).toBeVisible();
  await expect(omar.turnsOf('Risk').last().getByText('point 1.')).toBeInViewport();
});
