import { command, mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';
import { gate, MARCH, MODELS, modelsReply, MOTION, panel, Q3 } from './support/pricing';

const WITH_OPENINGS = { ...panel(), meeting: { openings: true, minutes: 25, turnSeconds: 90 } };
const REASON = 'The April renewals need a quarter’s notice.';

const row = (person: Person, name: string) =>
  person.region('Lobby').getByRole('listitem', { name, exact: true });

test('a guest files on one device, comes back on another, and finds the opening stale @thorough', async ({
  maya,
  browse,
  convene,
}) => {
  const { guestLink } = await convene({
    ...WITH_OPENINGS,
    criteria: ['Revenue', 'Trust'],
    attachments: [{ name: 'renewals.csv', text: 'April,11' }],
  });
  const laptop = await browse();
  await laptop.joinAsGuest(guestLink, 'Lena');
  await laptop.region('Your opening').getByRole('button', { name: 'renewals.csv' }).click();
  await expect(laptop.dialog).toContainText('April,11');
  await laptop.press('Close');
  await laptop.choose(Q3);
  await laptop.press('File my opening');
  await expect(laptop.alert).toContainText('Your reason');
  await laptop.choose('High');
  await laptop.fill({ 'Your reason': REASON });
  await laptop.page.reload();
  await expect(laptop.field('Your reason')).toHaveValue(REASON);
  await look(laptop, 'lobby-opening');
  await laptop.press('File my opening');
  await expect(row(maya, 'Lena')).toContainText('Filed');
  await expect(maya.page.locator('body')).not.toContainText(REASON);
  const personalLink = await laptop.field('Personal link').inputValue();
  await look(laptop, 'lobby-sealed');

  await maya.page.goto(personalLink);
  await expect(maya.page.getByText('signed in as Maya, who will be signed out')).toBeVisible();
  await look(maya, 'rejoin');
  await maya.page.goBack();
  await expect(maya.region('Lobby')).toContainText('Panel protocol.');
  await maya.press('Edit the question');
  await expect(maya.field('Question')).toBeFocused();
  await maya.fill({ Question: '', 'Option 1': 'Launch in April' });
  await maya.press('Save changes');
  await expect(maya.alert).toContainText('Question');
  await maya.fill({ Question: 'When do we launch?' });
  await maya.page.reload();
  await expect(maya.field('Option 1')).toHaveValue('Launch in April');
  await maya.press('Save changes');
  await expect(row(maya, 'Lena')).toContainText('Stale');

  const phone = await browse({ viewport: { width: 390, height: 844 } });
  await phone.page.goto(personalLink);
  await phone.press('Continue as Lena');
  await expect(phone.region('Your opening')).toContainText('changed after you filed');
  await phone.press('It still stands');
  await expect(laptop.region('Your opening')).toContainText(
    new RegExp(`Sealed.*${Q3}high confidence${REASON}`),
  );

  await maya.press('Edit the question');
  await maya.fill({ 'Option 1': 'Never' });
  await maya.press('Save changes');
  await expect(phone.region('Your opening')).toContainText(`“${Q3}” is no longer an option`);
  await expect(phone.field('Your reason')).toHaveValue(REASON);
});

test('a guest who lost their personal link is given their seat back, and withdraws its position @thorough', async ({
  maya,
  browse,
  convene,
}) => {
  const council = { ...WITH_OPENINGS, preset: undefined, seats: [] };
  const { guestLink } = await convene(council, [maya]);
  const [laptop, phone] = [await browse(), await browse()];
  await laptop.joinAsGuest(guestLink, 'Lena');
  await laptop.fileOpening(Q3, REASON);

  const heard = phone.overhear();
  await phone.page.goto(guestLink);
  await phone.fill({ 'Your name': 'Lena' });
  await phone.press('Take a seat');
  await expect(phone.alert).toContainText('ask the moderator to give your seat back');
  await phone.press('Take a seat');
  await maya.fromMenu('Manage the seat Lena (2)', 'Give their seat back');
  await maya.confirm('Give the seat back');
  await expect(phone.region('Your opening')).toContainText('filed it on your other device');
  await expect(laptop.region('You have no seat')).toBeVisible();
  expect(heard()).not.toContain(REASON);
  await look(phone, 'lobby-returned');

  await maya.pressAndConfirm('Start');
  const option = maya.region('Where we stand').getByRole('listitem', { name: Q3 });
  await expect(option).toContainText('People: Lena');
  await phone.fromMenu('Change position', 'Withdraw my position');
  await expect(maya.turnsOf('Lena').last()).toContainText(`Withdrew from ${Q3}`);
  await expect(option).toContainText('No backers');
});

test('the moderator mends models that fail their check, and changes the rule @thorough', async ({
  maya,
  mock,
  convene,
}) => {
  const faults = { openai: { fault: 'no-credit' }, gemini: { fault: 'bad-key' } };
  mock.reply(({ provider }) => faults[provider]);
  await convene(WITH_OPENINGS);
  await maya.follow('See why');
  await expect(row(maya, MODELS.openai)).toContainText('out of credit');
  await expect(row(maya, 'Finance')).toContainText('No opening: the key was refused');
  await expect(maya.whatNow).toContainText('No working model for Engineering, Finance.');
  await look(maya, 'lobby-unready');

  await row(maya, MODELS.openai).getByRole('button', { name: 'Replace' }).click();
  await maya.field('Model').selectOption(MODELS.anthropic);
  await maya.press('Use this model');
  await expect(row(maya, 'Engineering')).toContainText(`${MODELS.anthropic}Opening: Filed`);
  mock.reset();
  await maya.press('Check again');
  await expect(row(maya, MODELS.gemini)).toContainText('Ready');
  await maya.press('Retry');
  await expect(row(maya, 'Finance')).toContainText('Filed');

  await maya.press('Change the rule');
  await maya.field('Rule').selectOption('Consent');
  await maya.fill({ Quorum: '3' });
  await maya.press('Save the rule');
  await expect(maya.region('The question')).toContainText(/Consent rule.*Quorum: 3/);
});

test('a newcomer waits at the door, goes in once admitted, files late, and is told of a removal @thorough', async ({
  maya,
  omar,
  browse,
  convene,
}) => {
  const { id, guestLink } = await convene(
    { question: 'Do we launch?', seats: [], meeting: { openings: true } },
    [maya, omar],
  );
  const { request } = maya.page;
  await command(request, id, { type: 'session.start' });
  const lena = await browse({ baseURL: new URL(guestLink).origin });
  await lena.page.goto(guestLink);
  await lena.fill({ 'Your name': 'Lena' });
  await lena.press('Ask for a seat');
  await expect(lena.page.getByText('Waiting for Maya to let you in')).toBeVisible();
  await look(lena, 'door');

  const { person } = await query(lena.page.request, 'accounts.me', {});
  await maya.press('Decline');
  await lena.press('Ask again');
  await maya.press('Give a seat');
  await expect(lena.whatNow).toContainText('Maya has the floor');
  await lena.press('Write it');
  await lena.fill({ 'Your reason': REASON });
  await lena.press('File my opening');
  await expect(maya.turnsOf('Lena')).toContainText(`Late${REASON}`);
  await command(request, id, { type: 'person.remove', personId: person.id });
  await expect(lena.page.getByText('The moderator removed you')).toBeVisible();
});

test('the presenter view follows the meeting, and shows nothing of its owner’s @thorough', async ({
  maya,
  mock,
  convene,
}) => {
  const speaking = gate();
  mock.reply((request) => ({
    ...modelsReply(request),
    hold: request.schemaName === 'speech' ? speaking.opened : undefined,
  }));
  const { id, guestLink } = await convene(WITH_OPENINGS, [maya]);
  const act = (type: string, fields = {}) => command(maya.page.request, id, { type, ...fields });
  await maya.page.goto(`/s/${id}/present`);
  await act('opening.file', { answer: { speech: REASON, position: 'B' } });
  await expect(maya.page.getByText('Filed')).toHaveCount(4);
  await expect(maya.page.locator('body')).not.toContainText(REASON);
  await expect(maya.region('Join')).toContainText(guestLink);
  await look(maya, 'presenter-lobby');

  await act('session.start');
  await expect(maya.region('Openings')).toContainText(REASON);
  await act('discussion.open');
  await expect(maya.region('Speech')).toContainText('Two thirds of customers');
  await expect(maya.page.getByRole('timer', { name: 'Time for the meeting' })).toBeVisible();
  await look(maya, 'presenter-speech');
  speaking.open();
  await expect(maya.whatNow).toHaveText('Maya has the floor');
  await expect(maya.page.getByRole('timer', { name: 'Time for this turn' })).toBeVisible();
  await expect(maya.region('Where we stand')).toContainText(
    new RegExp(`${MARCH}AI 2.*${Q3}People 1 MayaAI 1`),
  );

  await act('floor.conclude');
  await expect(maya.region('The conclusion')).toContainText(MOTION);
  await act('vote.open', { motion: MOTION });
  await act('ballot.cast', { vote: 1, choice: 'agree' });
  await expect(maya.page.getByText('Voted')).toHaveCount(4);
  await expect(maya.page.locator('body')).not.toContainText(/agree/i);
  await act('vote.close', { vote: 1 });
  await maya.expectTally('People', [1, 0, 0, 0]);
  await look(maya, 'presenter-result');
});

test('a member takes up a conclusion that AI seats reached alone', async ({ omar, team, mock }) => {
  mock.reply(modelsReply);
  const { sessionId } = await mutate(omar.page.request, 'sessions.create', {
    workspaceId: team.workspaceId,
    council: panel(),
    unattended: true,
  });
  await omar.page.goto(`/s/${sessionId}`);
  await expect(omar.button('Take it up to sign')).toBeVisible();
  await omar.follow('Read the record');
  await expect(omar.region('Decision')).toContainText('Not signed');
  await omar.pressAndConfirm('Take it up to sign', 'Take it up');
  await expect(omar.button('Open the vote')).toBeVisible();
});
