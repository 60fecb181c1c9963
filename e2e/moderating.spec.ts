import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';
import { MARCH, MODELS, modelsReply, MOTION, panel, Q3 } from './support/pricing';

test('the moderator pauses, stops a model, retries, calls on a seat, skips and concludes', async ({
  maya,
  omar,
  convene,
  mock,
}) => {
  mock.reply(() => ({ fault: 'endless' }));
  await convene(panel({ maxRounds: 3 }), [omar]);
  await maya.press('Start');
  await expect(omar.turnsOf('Product')).toContainText('word word');
  await expect(omar.button('Stop')).toBeHidden();

  await maya.press('Pause');
  await expect(omar.whatNow).toContainText('The floor pauses after this turn');
  await maya.press('Stop');
  await mock.requests[0].closed;
  await expect(omar.turnsOf('Product')).toContainText(/word word.*Unfinished: stopped/s);
  await expect(omar.whatNow).toContainText('Paused');

  mock.reply(modelsReply);
  await maya.press('Retry');
  await expect(maya.whatNow).toContainText('Product speaks when you resume');
  await maya.press('Call on');
  await maya.fill({ 'What to address': 'Can billing be ready?' });
  await look(maya, 'call-on');
  await maya.dialog.getByRole('button', { name: 'Omar' }).click();
  await maya.press('Resume');
  await expect(omar.turnsOf('Product').last()).toContainText(`Backs ${MARCH}`);
  await expect(omar.whatNow).toContainText('Your turn Can billing be ready?');
  await expect(omar.page).toHaveTitle(/^Your turn/);

  await omar.fill({ 'Your speech': 'I was about to say' });
  await expect(maya.whatNow).toContainText('Omar has the floor');
  await maya.press('Skip');
  await expect(omar.turnsOf('Omar').first()).toContainText('No answer: skipped');
  await expect(omar.field('Your speech')).toHaveValue('I was about to say');

  await maya.pressAndConfirm('Conclude');
  await expect(omar.region('Conclusion')).toContainText(MOTION);
  await expect(omar.region('Your unsent turn')).toContainText('I was about to say');
  await expect(maya.page.locator('body')).not.toContainText('I was about to say');
});

test('a failed model is an empty chair with its cause, until another model takes the seat', async ({
  maya,
  convene,
  mock,
}) => {
  mock.reply((request) =>
    request.provider === 'openai' ? { fault: 'bad-key' } : modelsReply(request),
  );
  await convene(panel(), [maya]);
  await maya.press('Start');

  await expect(maya.whatNow).toContainText('Your turn');
  await expect(maya.turnsOf('Engineering')).toContainText('the key was refused');
  await expect(maya.region('Seats')).toContainText(/Engineering.*Empty chair/);
  await expect(maya.page.locator('body')).not.toContainText(mock.keys.openai);
  await look(maya, 'room-empty-chair');

  await maya.press('Use another model');
  await maya.field('Model').selectOption(MODELS.gemini);
  await maya.press('Retry with this model');
  await maya.speak('Let us hear Engineering first.');
  await expect(maya.turnsOf('Engineering').last()).toContainText(MODELS.gemini);
  await expect(maya.region('Conclusion')).toBeVisible();
  await expect(maya.region('Seats')).not.toContainText('Empty chair');
});

test('two of four seats time out: the room, the record and the export lead with it', async ({
  maya,
  omar,
  convene,
  mock,
}) => {
  mock.reply(() => ({ fault: 'stall' }));
  const seats = [
    { name: 'Legal', model: MODELS.anthropic },
    { name: 'Finance', model: MODELS.openai },
  ];
  await convene({ ...panel({ turnTimeoutSeconds: 0.3 }), seats }, [maya, omar]);
  await maya.press('Start');
  await maya.speak('March.', MARCH);
  await omar.speak('Not before Legal has read the contracts.', Q3);

  const line = '2 of 4 chairs are empty: Legal (timed out), Finance (timed out).';
  await expect(omar.page.getByRole('main')).toHaveText(new RegExp(`^${line.slice(0, 23)}`));
  await expect(maya.whatNow).toContainText('There is no conclusion yet');
  await maya.press('Start from the positions');
  await look(maya, 'conclusion');
  await maya.fill({ Recommendation: 'Launch in March.' });
  await maya.press('Give the conclusion');
  await expect(omar.region('Conclusion')).toContainText('Written by the moderator');

  await maya.pressAndConfirm('Close early', 'Close the session');
  await omar.follow('Read the record');
  await expect(omar.page.getByRole('main')).toContainText(`${line}Closed early`);
  await expect(omar.region('Decision')).toContainText('Nothing was decided');
  await expect(omar.transcript).toContainText('Not before Legal has read the contracts.');
  await look(omar, 'record-closed-early');

  const { text } = await omar.export('Markdown');
  expect(text.split('\n\n')[1]).toBe(`**${line}**`);
});

test('a directed panel waits for the moderator, and a met condition asks before it closes', async ({
  maya,
  convene,
  mock,
}) => {
  const approval = { speech: 'The figures hold. APPROVED.', position: 'A' };
  mock.reply((request) =>
    request.schemaName === 'speech' ? { json: approval } : modelsReply(request),
  );
  const termination = { type: 'keyword', keyword: 'APPROVED' };
  await convene(panel({ turnStrategy: 'moderator-directed', termination }));
  await maya.press('Start');
  await expect(maya.whatNow).toContainText('The floor is free');

  await maya.pressAndConfirm('Call on', 'Finance');
  await expect(maya.whatNow).toContainText('A seat affirmed the keyword');
  await maya.press('Conclude');
  await expect(maya.region('Conclusion')).toContainText(MOTION);
  expect(mock.requests.map(({ provider, schemaName }) => [provider, schemaName])).toEqual([
    ['gemini', 'speech'],
    ['anthropic', 'conclusion'],
  ]);
});

test('signing against the vote needs a reason, and the record calls it an override', async ({
  maya,
  omar,
  convene,
  mock,
}) => {
  const unanimous = { speech: 'The council is unanimous.', recommendation: MOTION, option: 'A' };
  mock.reply((request) =>
    request.schemaName === 'conclusion' ? { json: unanimous } : modelsReply(request),
  );
  await convene({ ...panel(), decision: { rule: 'consent' } }, [maya, omar]);
  await maya.press('Start');
  await maya.speak('March.', MARCH);
  await omar.speak('Q3.', Q3);
  await maya.press('Open the vote');

  await omar.vote('Agree');
  await maya.press('Reword');
  await maya.dialog.getByLabel('Motion').fill('Launch for every customer in March.');
  await maya.press('Reword and vote again');
  await expect(omar.whatNow).toContainText('Cast your ballot');
  await omar.vote('Block', 'The April contracts forbid it.');
  await maya.vote('Agree');
  await expect(maya.whatNow).toContainText('All ballots are in');
  await maya.press('Close the vote');

  await maya.fill({ 'Expected result': 'No account leaves.', Confidence: '60' });
  await maya.press('Sign as an override');
  await expect(maya.alert).toContainText('Reason is required');
  await maya.fill({ Reason: 'Legal has cleared the April contracts.' });
  await maya.press('Sign as an override');

  await omar.follow('Read the record');
  await expect(omar.region('Decision')).toContainText(/Override.*Legal has cleared/);
  await omar.expectTally('People', [1, 0, 0, 1]);
  await expect(omar.region('Dissent')).toContainText('Omar blockedThe April contracts forbid it.');

  await omar.page.getByRole('radio', { name: 'Result' }).check();
  await expect(omar.transcript).toBeHidden();
  await expect(omar.region('Dissent')).toBeVisible();
  await omar.page.getByRole('radio', { name: 'Phases' }).check();
  await expect(omar.region('How positions moved')).toBeVisible();
  await look(omar, 'record-override');
});

test('people hold a kept seat and the chair, under an AI moderator', async ({
  maya,
  omar,
  browse,
  convene,
  mock,
}) => {
  const picks = [
    { speech: 'What do the contracts say?', seat: 's2' },
    { speech: 'What would that cost?', seat: 's1' },
  ];
  mock.reply((request) =>
    request.schemaName === 'pick' ? { json: picks.shift() } : modelsReply(request),
  );
  const { guestLink } = await convene(
    {
      ...panel({ turnStrategy: 'moderator-directed' }),
      seats: [
        { name: 'Finance', model: MODELS.gemini },
        { name: 'Legal', person: true },
      ],
      chair: { person: true },
      moderator: { model: MODELS.openai },
    },
    [omar],
  );
  const takeSeat = ({ page }: Person, name: string) =>
    page.getByRole('listitem', { name }).getByRole('button', { name: 'Take this seat' }).click();

  await maya.press('Start');
  await expect(maya.dialog).toContainText('Nobody has taken Legal, Chair');
  await maya.press('Close');
  await takeSeat(omar, 'Legal');
  const lena = await browse();
  await lena.joinAsGuest(guestLink, 'Lena', 'Observe');
  await takeSeat(lena, 'Chair');
  await expect(maya.region('Seats')).toContainText(/Legal Omar.*Chair Lena/);
  await maya.press('Start');

  await expect(omar.whatNow).toContainText('Your turn What do the contracts say?');
  await omar.fill({ 'Your speech': 'They allow a pilot.' });
  await omar.field('Position').selectOption('Propose a new option…');
  await expect(omar.button('Send')).toBeDisabled();
  await omar.fill({ 'New option': 'Pilot first' });
  await omar.field('New option').press('Control+Enter');
  await expect(maya.region('Where we stand')).toContainText(/Pilot first.*People: Legal/);

  await lena.fill({ Recommendation: 'Run a pilot.', Reasoning: 'The contracts allow one.' });
  await lena.press('Give the conclusion');
  await maya.press('Open the vote');
  await expect(maya.alert).toContainText('must be one of the options, or none');
  await maya.field('Option that it adopts').selectOption('Pilot first');
  await maya.press('Open the vote');
  await expect(omar.region('Vote')).toContainText('Run a pilot.');
});
