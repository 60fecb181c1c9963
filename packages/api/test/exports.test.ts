import { ListFormat } from '@council/engine';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { SESSIONS_IN_A_PAGE } from '../src/exports/router';
import { setUp, sharedServer } from './harness';

const server = await sharedServer();
const headOffice = await setUp(server);

let team;
beforeEach(async () => void (team = await headOffice.another()));

/** Puts the pages together, as the browser does. */
async function library(format, filter = {}, reader = team.admin) {
  const pages = [];
  do {
    const input = { workspaceId: team.workspaceId, format, filter, after: pages.at(-1)?.next };
    pages.push(await reader.api.exports.library.query(input));
  } while (pages.at(-1).next);
  return { pages, text: pages.map(({ text }) => text).join('') };
}

const idsIn = ({ text }) => parse(text, { bom: true, columns: true }).map((row) => row.session_id);

async function signed() {
  const { sessionId, moderator, guest } = await team.voting();
  await moderator.cast('agree');
  await guest.cast('disagree', 'Billing is not ready.');
  await moderator.command('vote.close', { vote: 1 });
  await moderator.command('decision.sign', {
    expectedResult: 'Churn stays under 3%.',
    reason: 'It will be.',
    confidencePercent: 70,
    reviewDate: '2999-01-01',
    actions: [{ text: 'Mend the billing.', ownerId: team.admin.id, due: '2998-01-01' }],
  });
  return sessionId;
}

test('the library’s file, filtered to one session, is that session’s own', async () => {
  const [sessionId] = [await signed(), await signed()];
  await team.admin.command(sessionId, 'tags.set', { tags: ['pricing'] });
  const unstamped = (text) => text.replace(/^DTSTAMP:.*/gm, '');
  for (const format of ListFormat.options) {
    const own = await team.admin.api.exports.session.query({ sessionId, format });
    expect(own).toContain(sessionId);
    expect(unstamped((await library(format, { tag: 'pricing' })).text)).toBe(unstamped(own));
  }
  expect(idsIn(await library('ballots'))).toHaveLength(4);
});

test('it holds no session of another workspace, nor a room that the reader was put out of', async () => {
  await headOffice.convene();
  const member = await team.add('member');
  const [open, shut] = [await team.convene(), await team.convene()];
  await member.command(shut.sessionId, 'seat.take');
  await team.admin.command(shut.sessionId, 'person.remove', { personId: member.id });
  expect(idsIn(await library('decisions'))).toEqual([shut.sessionId, open.sessionId]);
  expect(idsIn(await library('decisions', {}, member))).toEqual([open.sessionId]);
});

test('its pages make one file, with each session once and a damaged one named @thorough', async () => {
  const sound = [await signed()];
  while (sound.length < SESSIONS_IN_A_PAGE) sound.push((await team.convene()).sessionId);
  const [damaged, last] = [(await team.convene()).sessionId, await signed()];
  await server.whileStopped(async (prisma) => {
    await prisma.$executeRaw`UPDATE streams SET head = '"Forged"' WHERE id = ${damaged}`;
    // So that the page ends among sessions that were opened in the same instant.
    await prisma.sessionSummary.updateMany({ data: { openedAt: new Date() } });
  });

  const decisions = await library('decisions');
  expect(decisions.pages.map(({ read }) => read)).toEqual([SESSIONS_IN_A_PAGE, 2]);
  expect(decisions.pages.flatMap((page) => page.damaged)).toEqual([damaged]);
  expect(idsIn(decisions)).toHaveLength(SESSIONS_IN_A_PAGE + 1);
  expect(new Set(idsIn(decisions))).toEqual(new Set([...sound, last]));
  const { text } = await library('calendar');
  expect(text.match(/(?<=^BEGIN:|^END:)\w+/gm).join(' ')).toBe(
    `VCALENDAR ${'VEVENT '.repeat(8)}VCALENDAR`,
  );
  server.errors.splice(0);
});
