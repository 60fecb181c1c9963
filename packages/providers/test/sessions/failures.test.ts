import { discussion, FAILURE_CAUSES, fold } from '@council/engine';
import { describe, expect, test, vi } from 'vitest';
import { FINANCE, LEGAL, mockedSessions, never, Room, SALES, saying, SUPPORT } from './session';

const { asked, attended, mock, script, unattended, underWay } = await mockedSessions();

const ONE_ROUND = { settings: { maxRounds: 1 } };
const DOWN = { fault: 'server-error' };
const arrival = (count) => vi.waitFor(() => expect(mock.requests).toHaveLength(count), 30_000);
const stop = (room) => room.when('moderator', 'turn.stop', { turnId: room.turn.id });

describe('a model that fails', () => {
  test.each(['openai', 'anthropic', 'gemini', 'compatible'])(
    'on %s gives the moderator five different causes, none with the key in it',
    async (provider) => {
      const faults = ['bad-key', 'no-credit', 'unknown-model', 'rate-limited', 'stall'];
      const seats = faults.map((name) => ({ name, model: `${provider}/${name}` }));
      mock.reply(({ model }) => ({ fault: model }));
      const room = await attended({ seats: seats.slice(0, -1) });
      const stalled = await attended(
        { seats: [seats.at(-1), { name: 'Offline' }], ...ONE_ROUND, chair: { person: true } },
        { timeouts: { firstTokenMs: 50 } },
      );

      expect(
        [room, stalled].flatMap(({ record }) => record.emptyChairs.map(({ cause }) => cause)),
      ).toEqual([
        'the key was refused',
        'the account is out of credit',
        'the model was not found',
        'the rate limit was exceeded',
        'the stream stalled',
      ]);
      expect(JSON.stringify([room.broadcasts, stalled.broadcasts])).not.toContain(
        mock.keys[provider],
      );
    },
  );

  test('is an empty chair until it is asked again in the next round', async () => {
    script({ legal: [DOWN] });
    const room = await unattended();
    expect(room.speakers).toEqual(['Finance', 'Sales', 'Finance', 'Legal', 'Sales']);
    expect(asked('sales')[0].text).toContain('name="Legal" kind="model" note="gave no answer"');
    expect(room.record.emptyChairs).toEqual([]);
  });

  test('by spending its allowance on reasoning is out of tokens, and its cost is counted', async () => {
    script({ 'gpt-5': { fault: 'reasoning-only' } });
    const room = await unattended({
      seats: [{ ...FINANCE, model: 'openai/gpt-5' }, LEGAL],
      ...ONE_ROUND,
    });
    expect(discussion(room.state)[0]).toMatchObject({ status: 'failed', cause: 'out-of-tokens' });
    const { input, output } = asked('gpt-5')[0].usage;
    expect(output).toBe(6_000);
    expect(room.record.spend.cost).toBe(Math.round(input * 1.25 + output * 10));
  });

  test('by running past the longest turn is cut off', async () => {
    script({ finance: { chunks: ['{"speech":"', 'word '.repeat(9_000), '', ''], hold: never } });
    const { state } = await unattended(ONE_ROUND);
    expect(state.turns[0]).toMatchObject({ status: 'failed', cause: 'too-long' });
    expect(state.turns[0].calls[0].end.partial.length).toBeLessThanOrEqual(20_000);
  });

  test('twice in four by timing out leads the record with 2 of 4, by name', async () => {
    // The clock is the test's: a turn times out only once its request is known to hang.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const hang = () => {
      vi.advanceTimersByTime(5_000);
      return { fault: 'stall' };
    };
    script({ legal: hang, support: hang });
    const settings = { maxRounds: 1, turnTimeoutSeconds: 5 };
    const room = await unattended({ seats: [FINANCE, LEGAL, SALES, SUPPORT], settings });
    expect(room.record.emptyChairsLine).toBe(
      '2 of 4 seats are empty chairs: Legal (timed out), Support (timed out).',
    );
    expect(fold(room.id, (await room.exported()).events)).toEqual(room.state);
    expect(asked('chair')[0].text.match(/note="gave no answer"/g)).toHaveLength(2);
  });
});

describe('when every seat fails', () => {
  test('an unattended session fails after one round, and asks no chair', async () => {
    mock.reply(() => DOWN);
    const room = await unattended({ settings: { maxRounds: 10 } });
    expect(room.state).toMatchObject({ termination: 'NoAnswers', ending: { kind: 'failed' } });
    expect(mock.requests).toHaveLength(3);
  });

  test('in a later round, it asks no more, says so, and concludes on what was said', async () => {
    mock.reply(({ schemaName }) =>
      schemaName === 'speech' && mock.requests.length > 3 ? DOWN : undefined,
    );
    const room = await unattended({ settings: { maxRounds: 10 } });
    expect(room.state).toMatchObject({ termination: 'NoAnswers', ending: { kind: 'not-signed' } });
    expect(room.record.emptyChairs).toHaveLength(3);
    expect(asked('speech')).toHaveLength(6);
  });

  test('an attended one pauses and waits, and a retry on another model goes on the record', async () => {
    script({ finance: DOWN, legal: DOWN, sales: DOWN });
    const room = await attended(ONE_ROUND);
    expect(room.state.pause).toEqual({ reason: 'no-answers' });
    expect(asked('speech')).toHaveLength(3);

    await room.when('moderator', 'turn.retry', { turnId: 'speech:1:2', model: 'compatible/spare' });
    expect(room.speakers).toEqual(['Legal']);
    expect(room.record.gaps).toContain(
      'Legal’s model was changed from anthropic/legal to compatible/spare.',
    );
  });
});

describe('stopping a model', () => {
  test('that has found its voice again no longer blames its earlier failure', async () => {
    script({ finance: [{ fault: 'bad-key' }, { fault: 'endless' }] });
    const room = await underWay();
    await room.until(() => room.deltas.some(({ text }) => text.includes('word')));
    await stop(room);
    expect(room.record.emptyChairs).toMatchObject([{ name: 'Finance', cause: 'stopped' }]);
  });

  test('before its first token leaves nothing that a later request would choke on', async () => {
    script({ finance: [{ fault: 'stall' }] });
    const room = await underWay();
    await arrival(1);
    await stop(room);
    expect(room.speakers).toEqual(['Legal', 'Sales', 'Finance', 'Legal', 'Sales']);
    expect(asked('legal')[0].text).not.toContain('<turn');
  });

  test.each([FINANCE, LEGAL, SALES, SUPPORT])(
    'that streams for ever closes the connection to $model, and keeps the words, marked',
    async (seat) => {
      script({ speech: [{ fault: 'endless' }] });
      const room = await underWay({ seats: [seat, { ...FINANCE, name: 'Next' }], ...ONE_ROUND });
      await room.until(() => room.deltas.length > 0);
      await Promise.all([stop(room), mock.requests[0].closed]);

      const [turn] = discussion(room.state);
      expect(turn.status).toBe('stopped');
      expect(turn.speech).toBeUndefined();
      expect(turn.calls[0].end).toMatchObject({
        partial: expect.stringMatching(/^word word/),
        usage: { estimated: true },
      });
      expect(mock.requests[1].text).not.toContain('word word');
    },
  );
});

describe('an invalid reply', () => {
  const firstTurn = async (...replies) => {
    script({ finance: replies });
    return (await unattended(ONE_ROUND)).state.turns[0];
  };

  test('is asked for once more, with what was wrong', async () => {
    const turn = await firstTurn(saying({ position: 'Launch' }), saying({ position: 'B' }));
    expect(turn.position.optionId).toBe('B');
    expect(asked('finance')[1].text).toContain('position: must be the id of a listed option');
  });

  test.each(['I back option A.', '"I back option A."', '42'])(
    'that is the prose %j twice is speech with no position',
    async (text) => {
      const turn = await firstTurn({ text }, { text });
      expect(turn).toMatchObject({ status: 'answered', speech: text });
      expect(turn.position).toBeUndefined();
      expect(asked('finance')).toHaveLength(2);
    },
  );

  test('that is broken JSON twice fails the turn', async () => {
    const broken = { text: '{"speech": "I back' };
    expect(await firstTurn(broken, broken)).toMatchObject({
      status: 'failed',
      cause: 'invalid-reply',
    });
  });

  test('that the provider itself caught is asked for once more too', async () => {
    const delta = { type: 'message_delta', delta: { stop_reason: 'schema_enforcement_failed' } };
    const body = `event: message_delta\ndata: ${JSON.stringify(delta)}\n\n`;
    script({ legal: [{ status: 200, headers: { 'content-type': 'text/event-stream' }, body }] });
    expect((await unattended(ONE_ROUND)).speakers).toEqual(['Finance', 'Legal', 'Sales']);
  });

  test('is not what JSON in a code fence is', async () => {
    const text = `\`\`\`JSON\n{"speech": "Use \`\`\`code\`\`\`.",${' '.repeat(30_000)}"position": "A"}\n\`\`\`\n`;
    expect(await firstTurn({ text })).toMatchObject({ speech: 'Use ```code```.', calls: [{}] });
  });
});

describe('a chair that fails', () => {
  const failedChair = () => {
    script({ chair: [DOWN] });
    return attended(ONE_ROUND);
  };
  const retry = (room, model) =>
    room.when('moderator', 'turn.retry', { turnId: room.state.turns.at(-1).id, model });

  test.each([
    [undefined, ['chair', 'chair']],
    ['gemini/spare', ['chair', 'spare']],
  ])(
    'waits for the moderator to retry it on %s, and no earlier turn runs again',
    async (model, models) => {
      const room = await failedChair();
      expect(room.state.phase).toBe('concluding');
      expect((await retry(room, model)).state.conclusion.source).toBe('chair');
      expect(asked('conclusion').map((request) => request.model)).toEqual(models);
      expect(asked('speech')).toHaveLength(3);
    },
  );

  test('can be written for by the moderator', async () => {
    const answer = { speech: 'All three back it.', recommendation: 'Launch.' };
    const room = await (await failedChair()).when('moderator', 'conclusion.write', { answer });
    expect(room.state.conclusion.source).toBe('moderator');
    expect(room.record.gaps).toContain(
      'The chair wrote no conclusion (the provider had an error).',
    );
  });

  test.each([
    [DOWN, 'provider-error'],
    [{ text: 'We should launch.' }, 'invalid-reply'],
  ])('unattended with %j gives way to the offline conclusion, labelled', async (chair, cause) => {
    script({ chair });
    const room = await unattended(ONE_ROUND);
    expect(room.state.conclusion).toMatchObject({ source: 'offline', recommendation: 'Launch' });
    expect(room.record.gaps).toContain(`The chair wrote no conclusion (${FAILURE_CAUSES[cause]}).`);
  });
});

describe('a server that goes down in mid-call', () => {
  async function interrupted(times, how) {
    script({ finance: Array(times).fill({ fault: 'endless' }) });
    let room = await underWay(ONE_ROUND);
    for (let time = 0; time < times; time++) {
      await room.until(() => room.deltas.length > 0);
      room = await room.restart(how);
    }
    return room.settle();
  }

  test('once asks the same seat again, and owns up to the lost call', async () => {
    const room = await interrupted(1, { crash: true });
    expect(room.speakers).toEqual(['Finance', 'Legal', 'Sales']);
    expect(room.record.gaps).toContain('The server stopped during 1 call, whose usage is unknown.');
  });

  test('twice fails the turn', async () => {
    const room = await interrupted(2, { crash: true });
    expect(discussion(room.state)[0]).toMatchObject({ status: 'failed', cause: 'crashed' });
    expect(asked('finance')).toHaveLength(2);
    expect(room.record.spend.lost).toBe(2);
  });

  test('in good order costs the seat nothing, however often', async () => {
    expect((await interrupted(3)).speakers).toEqual(['Finance', 'Legal', 'Sales']);
  });

  test('gives a turn what was left of its time, and not a new allowance', async () => {
    let now = Date.parse('2031-03-14T09:00:00Z');
    script({ finance: { fault: 'stall' } });
    const room = await underWay(ONE_ROUND, { ports: { now: () => new Date(now) } });
    await arrival(1);
    now += 120_000;
    const { record } = await (await room.restart()).settle();
    expect(record.emptyChairs).toMatchObject([{ name: 'Finance', cause: 'timed out' }]);
  });

  test('and was only slow cannot answer once another has taken over', async () => {
    const release = [];
    const held = (speech) => saying({ speech }, { hold: new Promise((go) => release.push(go)) });
    script({ finance: [held('Stale.'), held('Fresh.')] });
    const slow = await underWay(ONE_ROUND);
    await arrival(1);
    const next = new Room(slow.options);
    await next.driver.wake(next.id);
    await arrival(2);

    release[0]();
    await slow.jobs.idle();
    expect(discussion(slow.state)[0]).toMatchObject({ status: 'open', calls: [{ end: {} }, {}] });
    release[1]();
    expect(discussion((await next.settle()).state)[0].speech).toBe('Fresh.');
    expect(next.record.spend).toMatchObject({ calls: 4 + 5, lost: 0 });
  });
});
