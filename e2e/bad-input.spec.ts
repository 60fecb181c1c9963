import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { brief, gate, MODELS, question } from './support/pricing';

test('framing names each wrong field, and keeps what was typed @thorough', async ({
  maya,
  team,
}) => {
  await maya.page.goto(`/w/${team.workspaceId}/new`);
  await maya.fill({ Question: 'q'.repeat(2_001), Brief: brief, 'Option 2': 'x'.repeat(500) });
  await maya.unfold('Seats');
  await maya.field('Seat name').last().fill('product');
  await maya.unfold('Turns');
  await maya.fill({ 'Round limit': '101' });
  // Folded again, so that the refusal must bring it out.
  await maya.unfold('Turns');
  await maya.press('Open the room');

  await expect(maya.alert).toHaveText([
    'Question has 2,001 characters; the limit is 2,000',
    /^Option 2 has 500 characters/,
    '“product” is listed twice',
    /must be a whole number from 1 to 100$/,
  ]);
  await expect(maya.field('Question')).toBeFocused();
  await expect(maya.field('Brief')).toHaveValue(brief);
  await look(maya, 'framing-refused');

  await maya.fill({ Question: question });
  await expect(maya.alert).toHaveCount(3);
  await maya.page.reload();
  await expect(maya.field('Question')).toHaveValue(question);
  await expect(maya.field('Brief')).toHaveValue(brief);
});

test('a double click skips one person, not two @thorough', async ({
  maya,
  omar,
  browse,
  convene,
}) => {
  const { guestLink } = await convene({ question, seats: [] }, [omar]);
  const lena = await browse();
  await lena.joinAsGuest(guestLink, 'Lena');
  await maya.press('Start');

  await maya.press('Skip');
  await expect(maya.whatNow).toContainText('Lena has the floor');
  // The slow second half of a double click, after the floor has moved on.
  await maya.page.mouse.down({ clickCount: 2 });
  await maya.page.mouse.up({ clickCount: 2 });

  await lena.speak('Still my turn.');
  await expect(maya.turnsOf('Lena')).toContainText('Still my turn.');
});

test('a turn that is too long, or too late, is refused with the cause and stays in the form @thorough', async ({
  maya,
  omar,
  convene,
}) => {
  await convene({ question, seats: [] }, [omar, maya]);
  await maya.press('Start');
  await expect(omar.whatNow).toContainText('Your turn');

  const tooLong = 'word '.repeat(4_001);
  await omar.fill({ 'Your speech': tooLong });
  await omar.press('Send');
  await expect(omar.alert).toHaveText('Your speech has 20,004 characters; the limit is 20,000');
  await expect(omar.field('Your speech')).toHaveValue(tooLong);

  const skipped = gate();
  await omar.page.route('**/sessions.command', (route) =>
    skipped.opened.then(() => route.continue()),
  );
  await omar.fill({ 'Your speech': 'A moment too late.' });
  await omar.press('Send');
  await maya.press('Skip');
  await expect(maya.whatNow).toContainText('Your turn');
  skipped.open();

  await expect(omar.alert).toContainText('skipped');
  await expect(omar.field('Your speech')).toHaveValue('A moment too late.');
  await look(omar, 'room-refused');
});

test('Markdown from people and models runs nothing and fetches nothing', async ({
  maya,
  convene,
  mock,
}) => {
  const html = `<img src="${mock.url}/pixel" onerror="document.title='ran'"><script>document.title='ran'</script>`;
  const plain = 'مرحبا 🎉 "quoted" =1+1';
  const text = `**Bold** ${html}\n\n![chart](${mock.url}/chart) [click](javascript:alert(1))\n\n${plain}`;
  mock.reply(({ schemaName }) => (schemaName === 'check' ? undefined : { json: { speech: text } }));
  const fetched: string[] = [];
  maya.page.on('request', (request) => fetched.push(request.url()));

  const seats = [{ name: '<b>Risk</b>', model: MODELS.openai }];
  await convene({ question: html, brief: text, seats, settings: { maxRounds: 2 } }, [maya]);
  await maya.press('Start');
  await maya.speak(text);
  await maya.follow('Record');
  await maya.page.locator('summary', { hasText: 'Brief' }).click();

  await expect(maya.page.getByRole('heading', { level: 1 })).toHaveText(html);
  for (const turn of [maya.turnsOf('<b>Risk</b>').first(), maya.turnsOf('Maya').first()]) {
    await expect(turn.locator('strong')).toHaveText('Bold');
    for (const shown of [html, '[image: chart]', plain]) await expect(turn).toContainText(shown);
  }
  // The only links are the record's own, to its turns.
  const madeByText = 'img, script, b, a:not([href^="#said-"])';
  await expect(maya.page.getByRole('main').locator(madeByText)).toHaveCount(0);
  expect(fetched.filter((url) => url.startsWith(mock.url))).toEqual([]);
});
