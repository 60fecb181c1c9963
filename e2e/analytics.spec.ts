import { command, mutate, query } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

const today = new Date().toISOString().slice(0, 10);
const SEATS = [
  { name: 'Risk', model: 'anthropic/claude-haiku-4-5' },
  { name: 'Sales', model: 'openai/in-house' },
];

/** Maya opens on A and Omar on B. Both models back A throughout, and vote for it. */
const HISTORY = [
  { question: 'Do we launch usage pricing?', omar: ['A', 'agree'], outcome: 'confirmed' },
  { question: 'Do we retire the free plan?', omar: ['B', 'block'], outcome: 'reversed' },
  { question: 'Do we open an office in Osaka?', omar: ['A', 'agree'] },
];

test('the charts of three decisions say how few they are, and lead to their sessions @thorough', async ({
  maya,
  browse,
  team,
}) => {
  const { request } = maya.page;
  const { workspaceId } = team;
  await maya.page.goto(`/w/${workspaceId}`);
  await maya.follow('Analytics');
  await expect(maya.page.getByText('No session has ended yet')).toBeVisible();
  await look(maya, 'analytics-empty');

  const omar = await browse({ baseURL: team.url });

  for (const { question, omar: stance, outcome } of HISTORY) {
    const council = { question, options: ['Yes', 'No'], seats: SEATS, settings: { maxRounds: 1 } };
    const { sessionId } = await mutate(request, 'sessions.create', { workspaceId, council });
    const { guestLink } = await query(request, 'sessions.access', { sessionId });
    const [asMaya, asOmar] = [maya, omar].map(
      ({ page }) =>
        (type, fields = {}) =>
          command(page.request, sessionId, { type, ...fields }),
    );
    const ballots = async () => {
      const { log } = await query(request, 'sessions.record', { sessionId });
      return log.events.filter(({ type }) => type === 'ballot.cast');
    };

    await omar.page.context().clearCookies();
    await omar.joinAsGuest(guestLink, 'Omar');
    await asMaya('seat.take');
    await asMaya('opening.file', { answer: { speech: 'It pays.', position: 'A' } });
    await asOmar('opening.file', { answer: { speech: 'Too soon.', position: 'B' } });
    await asMaya('session.start');
    await asMaya('discussion.open');
    await asOmar('remark.make', { speech: 'Here I stand.', position: stance[0] });
    await asMaya('floor.conclude');
    await expect(() => asMaya('vote.open', { motion: 'Yes.' })).toPass();
    await asMaya('ballot.cast', { vote: 1, choice: 'agree' });
    await asOmar('ballot.cast', { vote: 1, choice: stance[1], reason: 'Sign-ups will halve.' });
    await expect.poll(ballots).toHaveLength(4);
    await asMaya('vote.close', { vote: 1 });
    await asMaya('decision.sign', {
      expectedResult: 'Revenue grows.',
      confidencePercent: 80,
      reviewDate: today,
      reason: 'It is worth the risk.',
    });
    const asExpected = outcome === 'confirmed' ? 'yes' : 'no';
    if (outcome) await asMaya('outcome.review', { outcome, asExpected });
  }

  await maya.page.reload();
  const agreement = maya.region('Does discussion bring the room together?');
  await expect(agreement).toContainText('50% at the opening, 83% at the close');
  await expect(agreement).toContainText('n = 3 sessionsToo few to show a pattern');
  await expect(maya.region('How often is the vote overridden?')).toContainText('In 1 of 3');
  // (0.2² + 0.8²) / 2
  await expect(maya.region('Are deciders as right as they are sure?')).toContainText('is 0.34');
  await expect(maya.region('Which rules fire?')).toContainText('It shows once');
  await maya.radio('Provider').click();
  await expect(maya.region('What do the models cost?')).toContainText(/OpenAI\s*Unknown/);
  await agreement.locator('summary').first().press('Enter');
  await expect(agreement.getByRole('link')).toHaveText([/^50% \(n = 3/, /^83% \(n = 3/]);
  await look(maya, 'analytics');

  const outcomes = maya.region('How do decisions turn out?');
  await outcomes.getByRole('link', { name: 'Reversed 1 33%' }).press('Enter');
  await expect(maya.region('Results')).toContainText('1 session');
  await expect(maya.region('Results')).toContainText('Do we retire the free plan?');
  await expect(maya.button('Remove the filter: Outcome · Reversed')).toBeVisible();

  // A figure keeps the page's filter on its way to the library.
  await maya.page.goBack();
  await maya.field('Outcome').selectOption('Confirmed');
  await expect(agreement).toContainText('50% at the opening, 100% at the close');
  await agreement.locator('circle').nth(3).click();
  await expect(maya.region('Results')).toContainText('1 session');
  await expect(maya.region('Results')).toContainText('Do we launch usage pricing?');

  await maya.page.goBack();
  await maya.page.reload();
  await expect(maya.radio('Provider')).toBeChecked();
  await maya.follow('Models');
  await expect(maya.region('What do the models cost?')).toBeInViewport();

  await maya.page.goto(`/w/${workspaceId}/analytics?from=yesterday`);
  await expect(maya.alert).toContainText('From must be a date');
  await maya.page.goto(`/w/${workspaceId}/analytics?protocol=plan`);
  await maya.press('Chart all sessions');
  await expect(outcomes).toContainText('n = 3 sessions');
});
