import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { awaitingGoAhead, discussion, emptyChairs, waitingQuestions } from '@council/engine';
import { AI_MODERATOR, FINANCE, LEGAL, mockedSessions, never, people, saying } from './session';

const { attended, underWay, script, asked } = await mockedSessions();

const DIRECTED = {
  moderator: AI_MODERATOR,
  settings: { maxRounds: 1, turnStrategy: 'moderator-directed' },
};
const waitingFor = (room) => awaitingGoAhead(room.state)?.seatId;

describe('with a go-ahead', () => {
  const meeting = { pace: 'go-ahead' };

  test('no AI turn starts, or is paid for, until the moderator gives it', async () => {
    const room = await attended({ meeting });
    expect([waitingFor(room), asked('speech').length]).toEqual(['s1', 0]);
    await room.when('moderator', 'floor.advance', { seatId: 's1' });
    expect(await room.refusal('moderator', 'floor.advance', { seatId: 's1' })).toMatch(
      'not waiting',
    );
    await room.when('moderator', 'seat.skip', { seatId: 's2' });
    expect([waitingFor(room), asked('speech').length]).toEqual(['s3', 1]);
    await room.when('moderator', 'pace.set', { pace: 'flow' });
    expect(room.speakers).toEqual(['Finance', 'Sales', 'Finance', 'Legal', 'Sales']);
  });

  test('the AI moderator’s pick is shown first, and can be overruled', async () => {
    script({ pick: [saying({ seat: 's2' })] });
    const room = await attended({ ...DIRECTED, meeting });
    expect(waitingFor(room)).toBe('s2');
    expect((await room.when('moderator', 'floor.overrule', { seatId: 's3' })).speakers).toEqual([
      'Sales',
    ]);
  });
});

describe('the AI moderator', () => {
  test('that is overruled mid-turn loses its speaker, and the round gets the turn back', async () => {
    script({ pick: [saying({ seat: 's2' })], legal: [saying({}, { hold: never })] });
    const room = await underWay(DIRECTED);
    await room.until(() => asked('legal').length === 1);
    await room.when('moderator', 'floor.overrule', { seatId: 's3', prompt: 'Customers first.' });
    expect(discussion(room.state).slice(0, 2)).toMatchObject([
      { seatId: 's2', status: 'stopped', overruled: true },
      { seatId: 's3', status: 'answered', prompt: 'Customers first.' },
    ]);
    expect(room.speakers).toHaveLength(3);
  });

  test('that is overruled leaves no empty chair of the speaker who was cut short', async () => {
    script({ pick: [saying({ seat: 's2' })], legal: [saying({}, { hold: never })] });
    const room = await underWay({ ...DIRECTED, meeting: { pace: 'go-ahead' } });
    await room.until(() => waitingFor(room) === 's2');
    void room.when('moderator', 'floor.advance', { seatId: 's2' });
    await room.until(() => asked('legal').length === 1);
    await room.when('moderator', 'floor.overrule', { seatId: 's3' });
    expect(discussion(room.state).map(({ status }) => status)).toEqual(['stopped', 'answered']);
    expect(emptyChairs(room.state)).toEqual([]);
  });

  test('directs nothing while muted, and is never offered a muted seat', async () => {
    const room = await attended(DIRECTED, { start: false });
    for (const seatId of ['moderator', 's1'])
      await room.when('moderator', 'seat.mute', { seatId, muted: true });
    await room.when('moderator', 'session.start');
    expect(asked('pick')).toEqual([]);
    await room.when('moderator', 'seat.mute', { seatId: 'moderator', muted: false });
    expect(asked('pick')[0].schema.properties.seat.enum).toEqual(['s2', 's3']);
    expect(room.speakers).toEqual(['Legal', 'Sales']);
  });
});

describe('a person’s question for an AI seat', () => {
  const asking = async () => {
    const room = await attended({
      seats: [...people('Sales'), FINANCE, LEGAL],
      settings: { maxRounds: 1 },
    });
    return room.when('sales', 'question.ask', {
      seatId: 's3',
      text: 'Can we change the contracts?',
    });
  };

  test('is answered once the moderator puts it, on top of the seat’s own turn', async () => {
    const room = await asking();
    await room.when('moderator', 'question.put', { question: waitingQuestions(room.state)[0].seq });
    await (
      await room.when('moderator', 'floor.interject', { speech: 'Be brief.' })
    ).say('Over to you.');
    expect(room.speakers).toEqual(['Sales', 'Legal', 'Finance', 'Legal']);
    expect(asked('legal')[0].text).toContain(
      '<request from="Sales">Can we change the contracts?</request>',
    );
    expect(asked('finance')[0].text).toContain('<turn kind="moderator">Be brief.</turn>');
  });

  test('reaches no model otherwise, and is not lost when the last round ends', async () => {
    const room = await (await asking()).say('Over to you.');
    expect(room.state.pause).toEqual({ reason: 'last-call' });
    await (
      await room.when('sales', 'question.dismiss', { question: room.state.questions[0].seq })
    ).when('moderator', 'floor.conclude');
    expect(
      [...asked('speech'), ...asked('conclusion')].map(({ text }) =>
        text.includes('change the contracts'),
      ),
    ).toEqual([false, false, false]);
  });

  test('cannot be put to a person', async () => {
    expect(
      await (await asking()).refusal('sales', 'question.ask', { seatId: 's1', text: 'Why?' }),
    ).toMatch('a seat that a model holds');
  });
});

test('a model that fails on the very last turn can still be retried', async () => {
  script({ sales: [{ fault: 'server-error' }] });
  const room = await attended({ settings: { maxRounds: 1 } });
  await room.when('moderator', 'turn.retry', { turnId: discussion(room.state).at(-1).id });
  expect(room.speakers).toEqual(['Finance', 'Legal', 'Sales']);
  expect(room.state.termination).toBe('MaxRounds');
});

test('a model that is given more time is not timed out at its first deadline', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  let finish;
  script({ finance: [saying({}, { hold: new Promise((go) => (finish = go)) })] });
  const room = await underWay({ settings: { maxRounds: 1, turnTimeoutSeconds: 20 } });
  await room.until(() => room.deltas.length > 0);
  await room.send('moderator', 'timer.extend', { turnIds: [room.turn.id], seconds: 60 });
  await vi.advanceTimersByTimeAsync(21_000);
  finish();
  expect((await room.settle()).speakers).toEqual(['Finance', 'Legal', 'Sales']);
});
