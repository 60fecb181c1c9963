import { verifyLog } from '@council/engine';
import { parse } from 'csv-parse/sync';
import { mutate, query } from './support/api';
import { signDecision } from './support/decisions';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import type { Person } from './support/person';

const ODD = '=1+1 <img src=x onerror=alert(1)> "مرحبا", 🎉';
const DISSENT = `${ODD}\nThe meter is 4% out, and Halvard would notice.`;
const QUESTION = 'Do we launch usage pricing in March?';

const EMPTY = '1 of 3 seats is an empty chair: Legal (nobody took the seat).';

const rowsOf = ({ text }) => parse(text, { bom: true, columns: true });

async function decide(maya: Person, omar: Person, workspaceId: string) {
  const members = await query(maya.page.request, 'members.list', { workspaceId });
  const owner = members.find(({ name }) => name === 'Omar');
  return signDecision(maya, omar, workspaceId, {
    council: { question: QUESTION, seats: [{ name: 'Legal', person: true }] },
    said: 'Most pay less.',
    motion: 'Launch for new customers.',
    against: DISSENT,
    actions: [{ text: 'Mend the meter.', ownerId: owner.id, due: '2998-06-01' }],
  });
}

test('a record is saved in every format, with its text as it was typed @thorough', async ({
  maya,
  omar,
  team,
}) => {
  await omar.page.goto(`/s/${await decide(maya, omar, team.workspaceId)}/record`);
  await expect(omar.region('Dissent')).toContainText(ODD);
  await omar.press('Export');
  await look(omar, 'export-menu');
  await omar.page.keyboard.press('Escape');

  const ballots = await omar.export('Ballots');
  expect(ballots.name).toBe('council-do-we-launch-usage-pricing-in-march-ballots.csv');
  expect(ballots.text).toMatch(/^\uFEFFempty_chairs,/);
  expect(rowsOf(ballots)).toMatchObject([
    { held_by: 'Maya', choice: 'agree' },
    { held_by: 'Omar', choice: 'disagree', reason: `'${DISSENT}` },
  ]);
  expect(rowsOf(await omar.export('Decisions'))).toMatchObject([
    { empty_chairs: EMPTY, people_agree: '1', people_disagree: '1', record_url: omar.page.url() },
  ]);
  expect(rowsOf(await omar.export('Actions'))).toMatchObject([{ owner: 'Omar' }]);
  expect((await omar.export('Review and due dates')).text).toContain('DATE:29980601\r\n');
  expect((await omar.export('Architecture decision record')).text).toContain('**Accepted**');
  expect((await omar.export('Markdown')).text).toContain('Most pay less.');
  expect(JSON.parse((await omar.export('Plain transcript')).text).dissent).toMatchObject([
    { speaker: 'Omar', content: DISSENT },
  ]);
  expect(verifyLog(JSON.parse((await omar.export('Signed log')).text)).intact).toBe(true);
});

test('an outsider reads a shared record, less what is redacted, until it is revoked @thorough', async ({
  maya,
  omar,
  browse,
  team,
}) => {
  const sessionId = await decide(maya, omar, team.workspaceId);
  await omar.page.goto(`/s/${sessionId}/record`);
  await omar.fromMenu('Export', 'Share a read-only link');
  await expect(omar.dialog).toContainText('No link leads to this record.');
  await omar.dialog.getByRole('textbox', { name: /^For/ }).fill('The auditors');
  await omar.field('Expires').selectOption('In a week');
  await omar.press('Create link');
  const link = await omar.field('Share link').inputValue();
  await look(omar, 'share-dialog');

  const outsider = await browse();
  const heard = outsider.overhear();
  const record = outsider.page.getByRole('main');
  await outsider.page.goto(link);
  await expect(outsider.region('Dissent')).toContainText(DISSENT);
  await outsider.expectTally('People', [1, 0, 1, 0]);
  await expect(record).toContainText(/1 of 3 seats is an empty chair.*Legal.*Launch for new/s);
  await look(outsider, 'shared-record');
  await outsider.follow('Link to what Maya said');
  await expect(outsider.page).toHaveURL(`${link}#said-speech:1:1`);
  await expect(record.getByRole('button')).toHaveCount(0);
  expect(heard()).not.toContain(team.workspaceId);

  await maya.page.goto(link);
  await expect(maya.region('Dissent')).toBeVisible();
  expect(await maya.page.getByRole('main').ariaSnapshot()).toBe(await record.ariaSnapshot());

  await mutate(maya.page.request, 'redaction.redact', {
    sessionId,
    unwanted: { kind: 'passage', passage: 'Halvard' },
    reason: 'A customer’s name.',
  });
  await outsider.page.reload();
  await expect(record).toContainText('and [removed] would notice');
  const { text } = await outsider.export('Signed log');
  expect(text + (await outsider.page.content())).not.toContain('Halvard');
  expect(verifyLog(JSON.parse(text)).intact).toBe(true);

  await omar.press(`Revoke the link that ends in ${link.slice(-4)}`);
  await expect(omar.dialog).toContainText('No link leads to this record.');
  await expect(omar.field('Share link')).toBeHidden();
  await outsider.page.reload();
  await expect(record).toContainText('This link has expired or been revoked');
  await look(outsider, 'shared-record-revoked');

  await maya.page.goto(`/w/${team.workspaceId}/settings/audit`);
  await expect(maya.page.getByText(/^Omar (made|revoked) the share link/)).toHaveCount(2);
});

test('the library exports all that its filter selects, past the first page @thorough', async ({
  maya,
  omar,
  team: { workspaceId },
}) => {
  const library = `/w/${workspaceId}/library`;
  await maya.page.goto(library);
  await expect(maya.region('Results')).toContainText('The library is empty');
  await expect(maya.button('Export')).toBeDisabled();

  await decide(maya, omar, workspaceId);
  for (let week = 1; week <= 52; week++) {
    const council = { question: `What ships in week ${week}?`, seats: [] };
    await mutate(omar.page.request, 'sessions.create', { workspaceId, council });
  }
  await maya.page.reload();
  await maya.press('Export');
  await look(maya, 'library-export');
  await maya.page.keyboard.press('Escape');
  const decisions = await maya.export('Decisions');
  expect(decisions.name).toBe('council-logbook-decisions.csv');
  expect(rowsOf(decisions)).toHaveLength(53);

  const saved = [];
  maya.page.on('download', (download) => saved.push(download));
  const laterPages = /exports\.library.*after/;
  await maya.page.route(laterPages, () => {});
  await maya.fromMenu('Export', 'Ballots .csv');
  await expect(maya.dialog).toContainText('50 of 53 sessions');
  await look(maya, 'library-exporting');
  await maya.confirm('Stop');

  await maya.page.route(laterPages, (route) => route.abort());
  await maya.fromMenu('Export', 'Ballots .csv');
  await expect(maya.dialog).toContainText('The server cannot be reached');
  expect(saved).toEqual([]);
  await maya.page.unrouteAll({ behavior: 'ignoreErrors' });
  await maya.confirm('Try again');
  await expect.poll(() => saved).toHaveLength(1);

  await maya.page.goto(`${library}?q=meter`);
  expect(rowsOf(await maya.export('Decisions'))).toMatchObject([
    { empty_chairs: EMPTY, question: QUESTION },
  ]);
  await maya.page.goto(`${library}?status=open`);
  await maya.fromMenu('Export', 'Review and due dates .ics');
  await expect(maya.dialog).toContainText('None of these sessions has a review to come');
  await look(maya, 'library-export-empty');
  expect(saved).toHaveLength(2);
});
