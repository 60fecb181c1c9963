import { verifyLog } from '@council/engine';
import { command } from './support/api';
import { expect, test } from './support/fixtures';
import { look } from './support/look';

test('an admin redacts a passage, erases a name and deletes the session @thorough', async ({
  maya,
  omar,
  browse,
  convene,
  team,
}) => {
  const question = 'Do we keep Halvard Freight as our carrier?';
  const brief = 'Halvard Freight charges £9,140 a month, and has missed four pick-ups since May.';
  const { id, guestLink } = await convene({ question, brief, seats: [] }, [maya]);
  const guest = await browse();
  await guest.joinAsGuest(guestLink, 'Ines Duarte');
  await command(maya.page.request, id, { type: 'session.start' });
  await maya.speak('Ines negotiated £9,140 a month, and nobody will match it.');
  await guest.speak('I would keep them for another year.');
  await command(maya.page.request, id, { type: 'session.close' });

  await omar.page.goto(`/s/${id}/record`);
  await expect(omar.button('Export')).toBeVisible();
  await expect(omar.button('Redact or delete')).toBeHidden();

  const record = maya.page.getByRole('main');
  await maya.page.goto(`/s/${id}/record`);
  await maya.transcript.getByText('I would keep them').selectText();
  await maya.fromMenu('Redact or delete', 'Redact a passage');
  await expect(maya.field('Passage')).toHaveValue('I would keep them for another year.');
  await maya.fill({ Passage: '£9,410' });
  await maya.press('Show what would go');
  await expect(maya.alert).toContainText('Passage was not found');
  await maya.fill({ Passage: '£9,140 a month' });
  await maya.press('Show what would go');
  await expect(maya.dialog).toContainText('2 places in this session');
  await maya.fill({ Reason: 'The price is under an NDA.' });
  await look(maya, 'redact-passage');
  await maya.confirm('Redact for good');
  await expect(record).toContainText('Maya redacted a passage in 2 places');

  await maya.fromMenu('Redact or delete', 'Erase a name');
  await maya.field('Person').selectOption({ label: 'Ines Duarte (guest)' });
  await maya.press('Show what would go');
  await maya.fill({ Reason: 'She asked for it.' });
  await look(maya, 'erase-name');
  await maya.confirm('Erase for good');
  await expect(record).toContainText('[removed] negotiated [removed], and nobody');
  await look(maya, 'record-redacted');
  await expect(guest.transcript).toContainText('[removed] negotiated [removed]');

  const { text } = await maya.export('Signed log');
  expect(text).not.toMatch(/9,140|Ines/);
  expect(verifyLog(JSON.parse(text))).toMatchObject({ intact: true, redacted: 4 });

  await maya.fromMenu('Redact or delete', 'Delete the session');
  await maya.fill({ Reason: 'Held by mistake.' });
  await look(maya, 'delete-session');
  await maya.press('Delete for good');
  await expect(maya.page).toHaveURL(`/w/${team.workspaceId}`);
  await expect(guest.page.getByText('This session does not exist')).toBeVisible();
  await maya.page.goto(`/w/${team.workspaceId}/settings/audit`);
  await expect(maya.region('Audit ledger')).toContainText(/intact/);
  await expect(maya.page.getByText(/Maya deleted the session.*Held by mistake/)).toBeVisible();
});
