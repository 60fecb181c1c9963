import { describe, expect, test } from 'vitest';
import { timeLeft } from '../src';
import { given } from './room';

const timed = (onTime, options) =>
  given({ meeting: { turnSeconds: 90, onTime, minutes: 25 } }, options);
const left = (room) => timeLeft(room.state, room.turn, room.now) / 1000;
const extend = (room, seconds) =>
  room.when('moderator', 'timer.extend', { turnIds: [room.turn.id], seconds });

describe('a person’s timer', () => {
  test('only nudges, unless it is set to skip', async () => {
    const room = await (await timed(undefined)).wait(600);
    expect([room.floor, left(room)]).toEqual(['Finance', -510]);
  });

  test('set to skip records a skip when it runs out, and invents nothing', async () => {
    const room = await (await timed('skip')).wait(89);
    expect(room.floor).toBe('Finance');
    await room.wait(1);
    expect([room.floor, left(room)]).toEqual(['Legal', 90]);
    expect(room.state.turns[0]).toMatchObject({ status: 'skipped', expired: true, passed: false });
    expect(room.speakers).toEqual([]);
    expect(room.record.declarations).toEqual([]);
    expect(room.record.emptyChairs).toMatchObject([{ cause: 'skipped when time ran out' }]);
    const late = { turnId: 'speech:1:1', answer: { speech: 'Wait!' } };
    expect(await room.refusal('finance', 'turn.answer', late)).toBe(
      'turn-over: That turn was skipped.',
    );
  });

  test('runs out by itself, also on a server that has restarted since', async () => {
    const ports = { now: () => new Date() };
    const first = await given({ meeting: { turnSeconds: 1, onTime: 'skip' } }, { ports });
    const room = await first.restart({ crash: true });
    await room.until(() => room.state.turns[0].status === 'skipped');
    expect(room.state.turns[0].expired).toBe(true);
  });

  test('gains a minute on what is left, or on now once it has run over', async () => {
    const room = await extend(await timed('nudge'), 60);
    expect(left(room)).toBe(150);
    expect(left(await extend(await room.wait(200), 60))).toBe(60);
  });

  test('stands still in a pause, while the meeting’s clock runs on', async () => {
    const room = await (await (await timed('skip')).wait(30)).when('moderator', 'floor.pause');
    expect(left(await room.wait(300))).toBe(60);
    expect(left(await room.when('moderator', 'floor.resume'))).toBe(60);
    expect(room.state.endsAt - room.now).toBe((25 * 60 - 330) * 1000);
  });

  test('that is set or lifted mid-turn applies from then', async () => {
    const room = await (await given()).wait(500);
    expect(
      await room.refusal('moderator', 'timer.extend', { turnIds: [room.turn.id], seconds: 60 }),
    ).toMatch('no timer');
    expect(
      left(await room.when('moderator', 'timer.set', { turnSeconds: 30, onTime: 'skip' })),
    ).toBe(30);
    await (await room.when('moderator', 'timer.set', { turnSeconds: null })).wait(500);
    expect(room.floor).toBe('Finance');
  });
});

test('the meeting’s clock starts with the meeting, not the lobby, and ends nothing', async () => {
  const room = await (await timed('nudge', { start: false })).wait(3 * 86_400);
  await (
    await room.when('moderator', 'clock.set', { minutes: 10 })
  ).when('moderator', 'session.start');
  expect(room.state.endsAt - room.now).toBe(600_000);
  expect((await room.wait(900)).floor).toBe('Finance');
  expect(
    (await room.when('moderator', 'timer.extend', { seconds: 300 })).state.endsAt - room.now,
  ).toBe(300_000);
});
