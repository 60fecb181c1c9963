import { command, mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

const today = new Date().toISOString().slice(0, 10);

test('a decision shows in the briefing, a guest’s first page, the next framing and the costs @thorough', async ({
  maya,
  browse,
  team,
}) => {
  const { request } = maya.page;
  const { workspaceId } = team;
  const question = 'Do we launch usage pricing in March?';
  const seats = [
    { name: 'Risk', model: 'anthropic/claude-haiku-4-5' },
    { name: 'Sales', model: 'openai/in-house' },
  ];
  const council = { question, options: ['Launch', 'Wait'], seats, meeting: { openings: false } };
  const { sessionId } = await mutate(request, 'sessions.create', { workspaceId, council });
  const { guestLink, person } = await query(request, 'sessions.access', { sessionId });
  const act = (type, fields = {}) => command(request, sessionId, { type, ...fields });

  const lena = await browse({ baseURL: team.url });
  await lena.joinAsGuest(guestLink, 'Lena');
  await act('session.start');
  await expect(lena.whatNow).toContainText('Your turn');
  await act('floor.conclude');
  await expect(() => act('vote.open', { motion: 'Launch usage pricing on 2 March.' })).toPass();
  const reason = 'Billing cannot meter usage before April.';
  await command(lena.page.request, sessionId, {
    type: 'ballot.cast',
    vote: 1,
    choice: 'block',
    reason,
  });
  await act('vote.close', { vote: 1 });
  await act('decision.sign', {
    expectedResult: 'Churn stays under 3%.',
    confidencePercent: 70,
    reviewDate: today,
    reason: 'We can bill by hand for a month.',
    actions: [{ text: 'Tell the ten largest accounts', ownerId: person.id, due: today }],
  });

  await lena.page.goto('/');
  await expect(lena.page.getByRole('link', { name: question })).toHaveAttribute('href', /record$/);

  await maya.page.goto(`/w/${workspaceId}`);
  await expect(maya.region('Your briefing').getByRole('link')).toContainText([
    'Tell the ten largest accounts',
    'Review how it turned out',
    'Signed over a block by Lena',
  ]);
  await look(maya, 'briefing');

  await maya.follow('New session');
  await maya.fill({ Question: 'Should the API be priced by usage?' });
  await expect(maya.region('Similar past decisions')).toContainText(reason);

  await maya.follow('Settings');
  await maya.follow('Costs');
  await maya.fill({ 'Monthly cap': '$1,500' });
  await maya.press('Set cap');
  await expect(maya.region('This month')).toContainText('of $1,500.00');
  await expect(maya.region('This month')).toContainText('of unknown price. Set a price');
  await look(maya, 'costs');

  const inHouse = maya.page.getByRole('listitem', { name: 'openai/in-house' });
  await inHouse.getByRole('button', { name: 'Set price' }).click();
  await maya.fill({ Input: '0,15', Output: 'a lot' });
  await maya.press('Save');
  await expect(maya.alert).toContainText('Output must be an amount of US dollars');
  await maya.fill({ Output: '$.6' });
  await maya.press('Save');
  await expect(inHouse).toContainText('$0.15 in · $0.60 out');
});
