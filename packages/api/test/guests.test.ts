import { LIMITS } from '@council/engine';
import { describe, expect, test } from 'vitest';
import { QUESTION, refusal, setUp, sharedServer, Visitor } from './harness';

const server = await sharedServer();
const team = await setUp(server);

describe('a guest link', () => {
  test('and a name are enough to take a seat, or to watch', async () => {
    const { sessionId, token, admit } = await team.convene({
      seats: [{ name: 'Legal', person: true }],
    });
    expect(await new Visitor(server).api.guests.read.query({ token })).toEqual({
      sessionId,
      question: QUESTION,
      moderator: 'Founder',
      started: false,
      openings: false,
      standing: 'outside',
    });

    const observer = await (await admit('Observer')).enter(sessionId);
    const counsel = await admit('Counsel');
    await counsel.command(sessionId, 'seat.take', { seatId: 's1' });
    const { state } = await observer.until((tab) => tab.state.people.length > 1);
    const { id } = await counsel.me();
    expect(state.people[1]).toEqual({ id, name: 'Counsel', guest: true });
    expect(state.seats[0].holder).toEqual({ kind: 'person', personId: id });
    expect(await refusal(observer.command('session.start'))).toBe(
      'not-allowed: Only the moderator can do that.',
    );
  });

  test('lets someone with an account elsewhere in as themselves, to that session alone', async () => {
    const { admin: outsider } = await team.another();
    const [session, other] = [await team.convene(), await team.convene()];
    await outsider.api.guests.join.mutate({ token: session.token });
    await outsider.api.guests.join.mutate({ token: session.token });

    const { person } = await outsider.api.sessions.access.query({ sessionId: session.sessionId });
    expect(person).toEqual({ id: outsider.id, name: 'Admin', guest: true });
    expect(await refusal(outsider.enter(other.sessionId))).toMatch(/^not-found/);
  });

  test('admits nobody new once the session has ended, while its guests keep the record', async () => {
    const { sessionId, token, admit, moderator, guest } = await team.sitting();
    await moderator.command('session.close');

    const ended =
      'This session has ended. If you took part, its record opens by your personal link, or in the browser that you joined in. Otherwise ask its moderator for a copy.';
    const { admin: outsider } = await team.another();
    expect(await refusal(admit('Latecomer'))).toBe(ended);
    expect(await refusal(outsider.api.guests.read.query({ token }))).toContain(ended);
    expect(await refusal(outsider.api.guests.join.mutate({ token }))).toContain(ended);
    expect(await guest.visitor.api.guests.read.query({ token })).toMatchObject({
      standing: 'admitted',
    });
    expect(
      await guest.visitor.api.exports.session.query({ sessionId, format: 'markdown' }),
    ).toContain(QUESTION);
  });

  test('cannot be guessed at for long, by reading or by joining', async () => {
    const { token } = await team.convene();
    const guesser = new Visitor(server);
    for (let tries = 0; tries < 60; tries++) {
      expect(await refusal(guesser.api.guests.read.query({ token: 'guess' }))).toMatch(/^link-exp/);
      expect(await refusal(guesser.signInAsGuest('guess', 'Guest'))).toMatch(/leads to no session/);
    }
    const wait = /Too many attempts to open a link. Try again in \d+ seconds?./;
    expect(await refusal(guesser.api.guests.read.query({ token }))).toMatch(wait);
    expect(await refusal(guesser.signInAsGuest(token, 'Guest'))).toMatch(wait);
  });
});

test('a room fills to its limit from one office, and no further, even in a rush @thorough', async () => {
  const { sessionId, token, admit } = await team.convene();
  const atTheOffice = () => new Visitor(server, { address: '192.0.2.1' });
  const guests = [];
  while (guests.length < LIMITS.peopleInRoom) {
    const arrivals = Array.from({ length: 20 }, async () => {
      const guest = atTheOffice();
      await guest.api.guests.read.query({ token });
      return guest.signInAsGuest(token, 'Guest');
    });
    guests.push(...(await Promise.all(arrivals)));
  }
  expect(await refusal(atTheOffice().signInAsGuest(token, 'Guest'))).toMatch(
    /^Too many new guests from your network. Try again in \d+ minutes.$/,
  );

  guests.push(await admit('From home'), await admit('From home'));
  const rush = await Promise.allSettled(guests.map((guest) => guest.enter(sessionId)));
  const full = 'A room holds at most 500 people.';
  expect(rush.flatMap(({ reason }) => reason?.message ?? [])).toEqual([full, full]);

  const inside = guests[rush.findIndex(({ value }) => value)];
  expect((await inside.enter(sessionId)).state.question).toBe(QUESTION);
  // Observers cannot keep out the people that the session depends on.
  expect((await team.admin.enter(sessionId)).state.question).toBe(QUESTION);
});
