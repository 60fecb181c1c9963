import { expect, test } from 'vitest';
import { refusal, setUp, sharedServer, Tab, Visitor } from './harness';

const server = await sharedServer();
const team = await setUp(server);

/** A shared screen in this person's browser, whose frames are kept apart from their other tabs'. */
function screenOf({ cookies }, sessionId) {
  return new Tab(Object.assign(new Visitor(server), { cookies }), sessionId, 'room').open();
}
const framesOf = ({ visitor }) => visitor.received.join('\n');

test('a shared screen gets its owner’s opening and ballot only when the room does', async () => {
  const { sessionId, admit } = await team.convene({ meeting: { openings: true } });
  const screen = await screenOf(team.admin, sessionId);
  const moderator = await team.admin.enter(sessionId);
  const guest = await (await admit('Guest')).enter(sessionId);
  await moderator.command('seat.take');
  await guest.command('seat.take');

  /** Once as it was broadcast, and once as it is read after a reload. */
  async function sentAfter(seq) {
    await screen.until(({ events }) => events.length >= seq);
    await screen.sync(0);
    return framesOf(screen);
  }

  const answer = { speech: 'Sealed reason.', newOption: 'Sealed idea', changeMyMind: 'Sealed if.' };
  expect(await sentAfter(await moderator.command('opening.file', { answer }))).not.toContain(
    'Sealed',
  );
  expect(framesOf(moderator)).toContain('Sealed reason.');
  expect(screen.state.turns).toMatchObject([{ status: 'answered' }]);
  expect(await sentAfter(await moderator.command('session.start'))).toContain('Sealed reason.');

  await moderator.command('discussion.open');
  await moderator.say('March suits us.', 'A');
  await guest.say('I would wait.', 'B');
  await moderator.reaches('motion');
  await moderator.command('vote.open', { motion: 'Launch in March.' });
  expect(await sentAfter(await moderator.cast('block', 'Hidden reason.'))).not.toMatch(
    /Hidden|block/,
  );
  expect(framesOf(moderator)).toContain('Hidden reason.');
  expect(screen.state.vote.ballots).toHaveLength(1);
  expect(await sentAfter(await moderator.command('vote.close', { vote: 1 }))).toContain(
    'Hidden reason.',
  );
});

test('a shared screen goes dark when its owner is removed', async () => {
  const { sessionId, moderator, guest } = await team.sitting();
  const screen = await screenOf(guest.visitor, sessionId);
  await moderator.command('person.remove', { personId: (await guest.visitor.me()).id });
  expect(await screen.dropped).toBe('io server disconnect');
  expect(await refusal(screen.connect())).toMatch(/^not-allowed: The moderator removed you/);
});

test('a shared screen that was left on does not pass for its owner', async () => {
  const { sessionId, admit } = await team.convene();
  const screen = await screenOf(team.admin, sessionId);
  const guest = await (await admit('Guest')).enter(sessionId);
  await screen.until(({ present }) => present.includes('Guest'));
  expect(screen.present).toEqual(['Guest']);
  const absences = await guest.visitor.api.sessions.absences.query({ sessionId });
  expect(absences.moderator).toEqual(expect.any(Number));
});

test('someone at the door gets no screen, and stops waiting when the session ends', async () => {
  const { sessionId, arrive, moderator } = await team.sitting();
  const newcomer = await arrive('Newcomer');
  const door = () => newcomer.api.guests.door.query({ sessionId });
  expect(await refusal(screenOf(newcomer, sessionId))).toMatch(/^not-allowed/);
  await team.admin.api.guests.replaceLink.mutate({ sessionId });
  expect(await door()).toMatchObject({ standing: 'waiting', moderator: 'Founder' });
  await moderator.command('session.close');
  expect(await door()).toEqual({ standing: 'turned-away', mayAskAgain: false });
});
