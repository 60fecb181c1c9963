import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import * as pricing from './support/pricing';

const { MARCH, Q3, MOTION, SPEECHES } = pricing;
const COUNCIL = fileURLToPath(new URL('../apps/cli/bin/council.js', import.meta.url));
const DISSENT = 'Support cannot explain an invoice that the customer cannot check.';

test('a moderator, a member, a guest and three models go from a question to a signed record', async ({
  maya,
  omar,
  browse,
  mock,
}) => {
  const lena = await browse();
  const everyone = [maya, omar, lena];
  const finance = pricing.gate();
  mock.reply((request) => ({
    ...pricing.modelsReply(request),
    hold: request.provider === 'gemini' ? finance.opened : undefined,
  }));

  await test.step('the moderator frames the question', async () => {
    await maya.page.goto('/');
    await maya.follow('New session');
    await maya.unfold('Turns');
    await maya.unfold('Decision');
    await maya.fill({
      Question: pricing.question,
      Brief: pricing.brief,
      'Option 1': MARCH,
      'Option 2': Q3,
      'Rounds, at most': '2',
    });
    await maya.field('Rule').selectOption('Majority');
    await expect(maya.page.getByText('go to: Anthropic, OpenAI, Gemini')).toBeVisible();
    await look(maya, 'framing');
    await maya.press('Open the room');
  });

  await test.step('the member and the guest take seats', async () => {
    const guestLink = await maya.field('Guest link').inputValue();
    await omar.page.goto('/');
    await omar.page.getByRole('link', { name: pricing.question }).first().click();
    await omar.press('Take a seat');
    await expect(omar.button('Leave seat')).toBeVisible();

    await lena.page.goto(guestLink);
    await expect(lena.button('Take a seat')).toBeVisible();
    await look(lena, 'join');
    await lena.joinAsGuest(guestLink, 'Lena');

    for (const person of everyone) await expect(person.region('In the room (3)')).toBeVisible();
    await expect(lena.button('Start')).toBeHidden();
    await look(maya, 'lobby');
    await maya.press('Start');
  });

  await test.step('a browser that reloads mid-turn misses nothing', async () => {
    const opening = 'Every month of waiting is a month of losing money';
    const ending = 'no reason to wait for the third quarter';
    for (const person of everyone) await expect(person.turnsOf('Finance')).toContainText(opening);
    await lena.fill({ 'Your speech': DISSENT });

    await lena.page.reload();
    await expect(lena.whatNow).toContainText('Finance has the floor');
    await expect(lena.turnsOf('Product')).toContainText(`Backs ${MARCH}`);
    await expect(lena.turnsOf('Engineering')).toContainText(`Backs ${Q3}`);
    await expect(lena.turnsOf('Finance')).toContainText(opening);
    await expect(lena.turnsOf('Finance')).not.toContainText(ending);
    await expect(lena.field('Your speech')).toHaveValue(DISSENT);
    await look(maya, 'room-streaming');

    finance.open();
    await expect(lena.turnsOf('Finance')).toContainText(SPEECHES.gemini.speech);
  });

  await test.step('people take their turns, and the board follows', async () => {
    await maya.speak('I want March, but not for anyone who is about to renew.', MARCH);
    await omar.speak('Six weeks is the best case. I would rather wait.', Q3);
    await expect(maya.whatNow).toContainText('Lena has the floor');
    await look(maya, 'room');
    await lena.speak(DISSENT, Q3);
    await maya.speak('New customers first, and a cap for the April renewals.', MARCH);
    await omar.speak('With only new customers the invoices can follow. That moves me.', MARCH);

    await expect(lena.whatNow).toContainText('Your turn');
    const board = lena.region('Where we stand');
    await expect(board.getByRole('listitem', { name: MARCH })).toContainText('People: Maya, Omar');
    await expect(board.getByRole('listitem', { name: MARCH })).toContainText(
      'AI: Product, Finance',
    );
    await expect(board.getByRole('listitem', { name: Q3 })).toContainText('People: Lena');
    await expect(lena.turnsOf('Omar').last()).toContainText(`Changed from ${Q3}`);
    await look(lena, 'room-my-turn');
    await lena.speak('I still expect a queue of billing tickets.', Q3);
  });

  await test.step('they vote on the chair’s recommendation, unseen', async () => {
    await expect(maya.field('Motion').last()).toHaveValue(MOTION);
    await look(maya, 'motion');
    await expect(maya.button('Open the vote')).toBeInViewport();
    await maya.press('Open the vote');

    await maya.vote('Agree');
    await omar.vote('Agree');
    await lena.vote('Disagree', 'Billing tickets will swamp a team of two.');
    await expect(maya.whatNow).toContainText('All ballots are in');
    await expect(maya.page.locator('body')).not.toContainText('swamp');
    await look(lena, 'vote');
    await maya.press('Close the vote');
    for (const person of everyone) await expect(person.region('Result')).toContainText('swamp');
  });

  await test.step('the decider signs', async () => {
    await expect(omar.whatNow).toContainText('Waiting for Maya to sign');
    await maya.press('Add action');
    await maya.fill({ Action: 'Explain the 4% metering gap' });
    await maya.fill({ 'Expected result': 'Too soon.', Confidence: '70' });
    await maya.field('Action').press('Enter');
    await maya.field('Owner').selectOption('Omar');
    await look(maya, 'signing');
    await maya.sign('Revenue is up 5% by June, and no April account leaves.');

    await expect(lena.whatNow).toContainText('The session has ended');
    const seen = await maya.transcript.innerText();
    await expect(lena.transcript).toHaveText(seen, { useInnerText: true });
  });

  await test.step('the record leads with the decision and keeps the dissent', async () => {
    await lena.follow('Read the record');
    await expect(lena.region('Decision')).toContainText('Signed by Maya');
    await expect(lena.region('Decision')).toContainText(MOTION);
    await expect(lena.region('Decision')).toContainText('Revenue is up 5% by June');
    await lena.expectTally('People', [2, 0, 1, 0]);
    await lena.expectTally('AI', [2, 0, 1, 0]);
    await expect(lena.region('Dissent')).toContainText('Billing tickets will swamp a team of two.');
    await expect(lena.region('Dissent')).toContainText(pricing.AI_DISSENT);
    await expect(lena.region('Actions')).toContainText('Explain the 4% metering gap Omar');
    await expect(lena.transcript.getByRole('article')).toHaveCount(12);
    await look(lena, 'record');

    await lena.page.emulateMedia({ media: 'print' });
    await expect(lena.page.getByText('We sell a log search service')).toBeVisible();
    await lena.page.emulateMedia({ media: null });

    const [, key] = /--key (\S+)/.exec(await lena.page.locator('body').innerText())!;
    const { path } = await lena.export('Signed log');
    const verified = spawnSync(process.execPath, [COUNCIL, 'verify', path, '--key', key]);
    expect(verified.status, String(verified.stderr)).toBe(0);
  });

  const callsTo = (provider: string) =>
    mock.requests.filter((request) => request.provider === provider).map((r) => r.schemaName);
  expect(callsTo('anthropic')).toEqual(['speech', 'speech', 'conclusion', 'ballot']);
  expect(callsTo('openai')).toEqual(['speech', 'speech', 'ballot']);
  expect(callsTo('gemini')).toEqual(['speech', 'speech', 'ballot']);
});
