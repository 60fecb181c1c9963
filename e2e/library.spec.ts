import { command, mutate, PASSWORD } from './support/api';
import { signDecision } from './support/decisions';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';

const ODD = '=1+1 <img src=x onerror=alert(1)> "مرحبا" 🎉';
const DISSENT = 'The meter is 4% out, so we would send invoices that we cannot defend.';
const LAUNCH = 'Do we launch usage pricing in March?';

const DECISIONS = [
  {
    question: 'Do we move support to a shared inbox?',
    motion: 'Move to the shared inbox on the first of next month.',
    said: `Half of our tickets are about an invoice. ${ODD}`,
    tags: ['support'],
    outcome: 'confirmed',
  },
  {
    question: LAUNCH,
    motion: 'Launch for new customers, with a cap on invoices at renewal.',
    said: 'Two thirds of customers would pay less, which is the best story that we could tell about a change of price. The risk sits with the **eleven accounts** whose invoices would double in April, and three of them have already asked for a cap. I would offer it to all of them before anyone has to ask again.',
    against: DISSENT,
    tags: ['pricing', 'revenue'],
    outcome: 'reversed',
  },
];

async function decide(maya: Person, omar: Person, workspaceId: string, decision) {
  const { question, tags, outcome, ...matter } = decision;
  const council = { question, seats: [], settings: { maxRounds: 1 } };
  const id = await signDecision(maya, omar, workspaceId, { council, ...matter });
  const { request } = maya.page;
  await command(request, id, { type: 'tags.set', tags });
  await command(request, id, { type: 'outcome.review', outcome, asExpected: 'unclear' });
}

test('a manager searches the library, narrows it, and passes the address on @thorough', async ({
  maya,
  omar,
  browse,
  team,
}) => {
  const { request } = maya.page;
  const { workspaceId } = team;

  await maya.page.goto(`/w/${workspaceId}`);
  await maya.follow('Library');
  const results = maya.region('Results');
  await expect(results).toContainText('The library is empty');
  await look(maya, 'library-empty');

  for (let week = 1; week <= 20; week++) {
    const council = { name: 'Planning', question: `What ships in week ${week}?`, seats: [] };
    await mutate(request, 'sessions.create', { workspaceId, council });
  }
  for (const decision of DECISIONS) await decide(maya, omar, workspaceId, decision);
  await maya.page.reload();
  await expect(results).toContainText('22 sessions');
  await look(maya, 'library');
  await maya.follow('Next');
  await expect(results.getByRole('listitem')).toContainText(['week 2?', 'week 1?']);

  await maya.fill({ 'Search the library': 'invoice' });
  await maya.press('Search');
  await expect(results).toContainText('2 sessions');
  await expect(results.locator('mark')).toHaveText(['invoices', 'invoices', 'invoices', 'invoice']);
  await expect(results).toContainText(ODD);
  await look(maya, 'library-search');
  for (const words of [DISSENT, 'eleven accounts']) {
    await results.getByRole('link', { name: words }).click();
    await expect(maya.page.locator('[data-target]').getByText(words)).toBeInViewport();
    await maya.page.goBack();
  }

  await maya.field('Outcome').selectOption('Reversed');
  await maya.field('Person').selectOption('Omar');
  await expect(results).toContainText('1 session');
  const address = maya.page.url();
  await maya.field('Tag').selectOption('support');
  await expect(results).toContainText('No session matches');
  await look(maya, 'library-no-match');
  await maya.page.goBack();
  await expect(results).toContainText(LAUNCH);

  const elsewhere = await browse({ baseURL: team.url });
  await elsewhere.page.goto(address);
  await elsewhere.fill({ Email: 'omar@example.com', Password: PASSWORD });
  await elsewhere.press('Sign in');
  await expect(elsewhere.field('Search the library')).toHaveValue('invoice');
  await expect(elsewhere.region('Results')).toContainText('1 session');

  await maya.page.goto(`/w/${workspaceId}/library?mark=dissent&from=2020-01-01`);
  await expect(results).toContainText('1 session');
  await look(maya, 'library-mark');
  await maya.press('With dissent');
  await expect(results).toContainText('22 sessions');

  await maya.page.goto(`/w/${workspaceId}/library?from=yesterday`);
  await expect(maya.alert).toHaveText('From must be a date, as in 2031-03-14.');
  await maya.page.route('**/sessions.list*', (route) => route.abort());
  await maya.press('Clear all');
  await expect(maya.alert).toContainText('The server cannot be reached');
  await maya.page.unrouteAll();
  await maya.press('Try again');
  await expect(results).toContainText('22 sessions');

  await maya.follow('Sessions');
  await expect(maya.page.getByRole('link', { name: 'Search all 22' })).toBeVisible();
  await look(maya, 'library-dashboard');

  await maya.follow('New session');
  await maya.fill({ Question: 'Should the API be priced by usage?', Brief: 'Our own notes.' });
  const precedent = maya.region('Similar past decisions');
  await expect(precedent).toContainText('Reversed');
  await expect(precedent).toContainText(DISSENT);
  await maya.press('Add to the brief');
  await expect(maya.field('Brief')).toHaveValue(
    /^Our own notes\.\n\n## Decided.*> The meter is 4%/s,
  );
  await look(maya, 'library-precedent');
  await maya.press('Remove from the brief');
  await expect(maya.field('Brief')).toHaveValue('Our own notes.');
});
