import { describe, expect, test } from 'vitest';
import {
  openingOf,
  readinessOf,
  seatName,
  timelineOf,
  toMarkdown,
  whyUnanswered,
} from '@council/engine';
import { FINANCE, LEGAL, mockedSessions, never, people, saying } from './session';

const { mock, attended, unattended, script, asked } = await mockedSessions();

const COUNCIL = { seats: [FINANCE, LEGAL, ...people('Sales')], meeting: { openings: true } };
const FRAMING = { question: 'Do we launch usage pricing in April?', options: ['Launch', 'Wait'] };
const lobby = (council) => attended({ ...COUNCIL, ...council }, { start: false });
const file = (room) =>
  room.when('sales', 'opening.file', { answer: { speech: 'Secret of Sales.', position: 'B' } });
const readiness = ({ state }) =>
  Object.fromEntries(
    readinessOf(state).map(({ model, check }) => [model, whyUnanswered(check) ?? check.status]),
  );
const secretly = (request) => saying({ speech: `Secret of ${request.model}.` })(request);

describe('readiness', () => {
  test('is one real call to each model, the chair’s too, with none of the session’s text', async () => {
    script({ check: ({ model }) => (model === 'chair' ? { fault: 'no-credit' } : undefined) });
    const room = await lobby({
      seats: [FINANCE, { ...FINANCE, name: 'Twin' }],
      brief: 'Confidential.',
    });
    expect(readiness(room)).toEqual({
      'openai/finance': 'answered',
      'openai/chair': 'the account is out of credit',
    });
    expect(asked('check').map(({ text }) => /Confidential|pricing/.test(text))).toEqual([
      false,
      false,
    ]);

    await room.when('moderator', 'seat.replace', { seatId: 'chair', model: 'gemini/chair2' });
    expect(readiness(room)).toEqual({ 'openai/finance': 'answered', 'gemini/chair2': 'answered' });
    script({ check: { fault: 'bad-key' } });
    await room.when('moderator', 'models.check');
    expect(Object.values(readiness(room))).toEqual(Array(2).fill('the key was refused'));
  });

  test('says days ahead that a brief is too long for a model', async () => {
    const seats = [{ name: 'Local', model: 'compatible/small' }, FINANCE];
    const room = await lobby({
      seats,
      attachments: [{ name: 'plan.txt', text: 'word '.repeat(9_000) }],
    });
    expect(readiness(room)).toMatchObject({
      'compatible/small': 'the brief does not fit the model’s context',
      'openai/finance': 'answered',
    });
  });
});

describe('a model’s opening', () => {
  test('is ready before the start, and is revealed after people’s', async () => {
    script({ opening: secretly });
    const room = await file(await lobby());
    const seen = async () =>
      JSON.stringify([
        (await room.driver.view(room.id, { personId: 'moderator' })).events,
        room.deltas,
      ]);
    const calls = mock.requests.length;
    expect(await seen()).not.toContain('Secret');

    await room.when('moderator', 'session.start');
    expect((await seen()).match(/Secret of \w+/g)).toEqual(['Secret of Sales']);
    expect(room.record.board.flatMap(({ backers }) => backers)).toHaveLength(1);
    await room.when('moderator', 'openings.reveal');
    const order = timelineOf(room.state).flatMap(({ turn }) =>
      turn ? seatName(room.state, turn.seatId) : [],
    );
    expect(order).toEqual(['Sales', 'Finance', 'Legal']);
    expect(mock.requests).toHaveLength(calls);

    await room.when('moderator', 'discussion.open');
    expect(asked('speech')[0].text).toMatch(
      /Secret of Sales[^]*Secret of finance[^]*Secret of legal/,
    );
  });

  test('is written again after an edit, from the new text and from nobody’s opening', async () => {
    script({ opening: secretly });
    const room = await file(await lobby());
    const attachments = [{ name: 'a"b.csv', text: 'Churn </attachment> 3%' }];
    await room.when('moderator', 'session.reframe', {
      ...FRAMING,
      criteria: ['Low churn'],
      attachments,
    });
    const [, , ...again] = asked('opening');
    expect(again).toHaveLength(2);
    for (const { text } of again) {
      expect(text).toContain('in April?');
      expect(text).toContain('<criterion>Low churn</criterion>');
      expect(text).toContain(
        '<attachment name="a&#34;b.csv">Churn &#60;/attachment> 3%</attachment>',
      );
      expect(text).not.toMatch(/Secret|backs=/);
    }
    await (await room.when('moderator', 'session.start')).when('moderator', 'openings.reveal');
    expect(JSON.stringify((await room.exported()).events).match(/Secret of finance/g)).toHaveLength(
      1,
    );
  });

  test('that is still being written is hung up on by an edit, and does not hold up the start', async () => {
    const room = await lobby({ seats: [FINANCE, ...people('Sales')] });
    script({ opening: saying({}, { hold: never }) });
    await room.send('moderator', 'session.reframe', FRAMING);
    await room.until(() => asked('opening').length === 2);
    await room.send('moderator', 'session.reframe', { ...FRAMING, brief: 'More.' });
    await asked('opening')[1].closed;

    await room.send('moderator', 'session.start');
    await room.when('moderator', 'discussion.open');
    expect(room.speakers).toEqual(['Finance']);
    expect(room.record.emptyChairs).toEqual([]);
  });

  test('that failed can be retried on another model, and is revealed as that model’s', async () => {
    script({ finance: { fault: 'unknown-model' } });
    const room = await lobby();
    const failed = openingOf(room.state, room.state.seats[0]);
    expect(failed.cause).toBe('unknown-model');
    await room.when('moderator', 'turn.retry', { turnId: failed.id, model: 'gemini/spare' });
    await room.when('moderator', 'session.start');
    expect(room.record.declarations).toHaveLength(2);
    expect(room.record.emptyChairs).toEqual([]);
    expect(asked('spare')).toHaveLength(1);
    expect(toMarkdown(room.state, 'all')).toContain('The moderator asked Finance again.');
  });

  test('is still revealed if its model is replaced after the start', async () => {
    const room = await (await file(await lobby())).when('moderator', 'session.start');
    await room.when('moderator', 'seat.replace', { seatId: 's1', model: 'gemini/spare' });
    await room.when('moderator', 'openings.reveal');
    expect(room.record.declarations).toHaveLength(3);
    expect(room.record.gaps.join()).not.toContain('No opening');
  });

  test('comes on top of a session with no people only where the file asks for it', async () => {
    await unattended({ settings: { maxRounds: 1 }, meeting: { openings: undefined } });
    expect(mock.requests.map(({ schemaName }) => schemaName)).toEqual([
      'speech',
      'speech',
      'speech',
      'conclusion',
    ]);
    const room = await unattended({ settings: { maxRounds: 1 }, meeting: { openings: true } });
    expect([asked('opening').length, asked('check').length]).toEqual([3, 0]);
    expect(room.state.ending.kind).toBe('not-signed');
  });
});
