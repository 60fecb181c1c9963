import { defaultJson, startMockProvider } from '@council/testing';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { CouncilBuilder, createMemoryStore, readSession } from '../src';
import { convened, modelCalled, never, seating, speakers } from './councils';

const mock = await startMockProvider();
beforeEach(mock.reset);
afterAll(mock.close);

const { env } = mock;
const pair = seating({ Finance: { model: 'openai/one' }, Legal: { model: 'anthropic/two' } });
const dataOf = (session) => ({ ...session, export: session.export('record') });

test('it returns the transcript, the conclusion, the rounds and the reason', async () => {
  mock.reply((request) =>
    request.model === 'two' ? { json: { ...defaultJson(request), position: 'B' } } : undefined,
  );
  const session = await convened(pair.maxRounds(2), { env });
  expect(speakers(session)).toEqual(['1 Finance', '1 Legal', '2 Finance', '2 Legal']);
  expect(session.transcript[1]).toMatchObject({
    content: 'This is the view of two.',
    position: 'Q3',
  });
  expect(session).toMatchObject({
    conclusion: { recommendation: 'This is the view of one.', source: 'chair' },
    roundsCompleted: 2,
    terminationReason: 'MaxRounds',
    aborted: false,
    dissent: [{ speaker: 'Legal' }],
  });
  expect(() => session.export('pdf')).toThrow('format: must be one of markdown');
});

test('with no keys, the seats are empty chairs and there is no conclusion', async () => {
  expect(await convened(pair)).toMatchObject({
    conclusion: null,
    terminationReason: 'NoAnswers',
    emptyChairs: [{ name: 'Finance', cause: 'the provider is not set up' }, { name: 'Legal' }],
  });
});

test.for(['panel', 'collaborate', 'debate', 'challenge', 'plan', 'auto'] as const)(
  'a %s on the program’s own models is heard by no provider, whatever keys are set',
  async (protocol) => {
    const own = seating({
      Finance: { model: modelCalled('a') },
      Legal: { model: modelCalled('b') },
    });
    const { conclusion } = await convened(own.protocol(protocol), { env });
    expect(conclusion).not.toBeNull();
    expect([mock.requests, mock.listings]).toEqual([[], []]);
  },
);

describe('events', () => {
  test('tell each turn as it goes, and add up to the transcript', async () => {
    const events = [];
    const session = await convened(pair.maxRounds(1), { env, onEvent: (one) => events.push(one) });

    const steps = events.filter(({ type }) => type !== 'turn.text');
    expect(steps.map(({ type, speaker = '' }) => `${type} ${speaker}`.trim())).toEqual([
      'session.started',
      ...['Finance', 'Legal'].flatMap((name) => [
        `turn.started ${name}`,
        `turn.ended ${name}`,
        'speech',
      ]),
      'turn.started Chair',
      'turn.ended Chair',
    ]);
    expect(steps[0]).toMatchObject({ sessionId: session.id, seats: ['Finance', 'Legal'] });
    expect(steps.flatMap(({ speech }) => speech ?? [])).toEqual(session.transcript);
    const streamed = events
      .filter(({ type, speaker }) => type === 'turn.text' && speaker === 'Legal')
      .reduce((words, { text, offset }) => words.slice(0, offset) + text, '');
    expect(streamed).toBe('This is the view of two.');
  });

  test('hold no sealed word until every answer is in', async () => {
    const events = [];
    await convened(pair.protocol('collaborate'), { env, onEvent: (one) => events.push(one) });
    const first = events.findIndex((event) => JSON.stringify(event).includes('This is'));
    expect(events.slice(1, first)).toMatchObject([
      { type: 'turn.started', phase: 'Draft', sealed: true },
      { type: 'turn.started', phase: 'Draft', sealed: true },
      { type: 'turn.ended', status: 'answered' },
      { type: 'turn.ended', status: 'answered' },
    ]);
    expect(events[first]).toMatchObject({ type: 'speech', speech: { phase: 'Draft' } });
  });

  test('whose listener throws stop the session, which is not lost', async () => {
    const cause = new Error('Oops');
    function onEvent({ type }) {
      if (type === 'speech') throw cause;
    }
    await expect(convened(pair, { env, onEvent })).rejects.toMatchObject({
      id: 'stopped',
      cause,
      session: { aborted: true, transcript: [{ speaker: 'Finance' }] },
    });
    expect(mock.requests).toHaveLength(1);
  });
});

describe('aborting', () => {
  const abortingAt = (isTime) => {
    const stop = new AbortController();
    return { env, signal: stop.signal, onEvent: (event) => isTime(event) && stop.abort() };
  };

  test.for(['openai', 'anthropic', 'gemini', 'compatible'])(
    'closes the connection to %s, and keeps what was said',
    async (provider) => {
      const chunks = ['{"speech":"Half a thought', '"}'];
      mock.reply(({ model }) => (model === 'slow' ? { chunks, hold: never() } : undefined));
      const store = createMemoryStore();
      const session = await convened(pair.seat({ name: 'Risk', model: `${provider}/slow` }), {
        ...abortingAt(({ type, speaker }) => type === 'turn.text' && speaker === 'Risk'),
        store,
      });

      await mock.requests[2]!.closed;
      expect(mock.requests).toHaveLength(3);
      expect(speakers(session)).toEqual(['1 Finance', '1 Legal']);
      expect(session).toMatchObject({
        aborted: true,
        terminationReason: 'ClosedEarly',
        conclusion: null,
        roundsCompleted: 0,
      });
      expect(session.export('markdown', 'all')).toMatch(/the session was stopped[^]*Half a/);
      expect(dataOf(await readSession(store, session.id))).toEqual(dataOf(session));
    },
  );

  test('keeps the sealed answers that are in', async () => {
    mock.reply(({ model }) => (model === 'two' ? { fault: 'stall' } : undefined));
    const options = abortingAt(({ type }) => type === 'turn.ended');
    expect(speakers(await convened(pair.protocol('debate'), options))).toEqual(['1 Finance']);
  });

  test('while the chair writes keeps the reason that the discussion ended for', async () => {
    const options = abortingAt(({ speaker }) => speaker === 'Chair');
    expect(await convened(pair.maxRounds(1), options)).toMatchObject({
      aborted: true,
      terminationReason: 'MaxRounds',
      conclusion: null,
    });
  });

  test('beforehand calls nobody', async () => {
    const session = await convened(pair, { env, signal: AbortSignal.abort() });
    expect([session.aborted, session.transcript, mock.requests]).toEqual([true, [], []]);
  });

  test('closes a search for the default model', async () => {
    const stop = new AbortController();
    mock.replyToListing(() => (stop.abort(), never()));
    const options = { env: mock.envFor('compatible'), signal: stop.signal };
    expect((await convened(new CouncilBuilder(), options)).aborted).toBe(true);
    await mock.listings[0]!.closed;
  });
});

describe('a store', () => {
  const council = new CouncilBuilder().model(modelCalled('one')).maxRounds(1);

  test('gives back each of the sessions that one council held at once', async () => {
    const [store, built] = [createMemoryStore(), council.build()];
    const held = await Promise.all(
      ['A?', 'B?'].map((one) => built.convene(one, { store, env: {} })),
    );
    expect((await store.list()).sort()).toEqual(held.map(({ id }) => id).sort());
    for (const session of held) {
      expect(dataOf(await readSession(store, session.id))).toEqual(dataOf(session));
    }
    expect(await readSession(store, 'unknown')).toBeUndefined();
  });

  test('that cannot save loses nothing', async () => {
    const store = { save: () => Promise.reject(new Error('Disk full')) };
    await expect(convened(council, { store })).rejects.toMatchObject({
      id: 'not-saved',
      message: expect.stringContaining('Disk full'),
      session: { roundsCompleted: 1 },
    });
  });

  test.for([
    ['The chain breaks', (log) => log.replace('Launch?', 'Lunch?')],
    ['JSON', (log) => log.slice(0, 100)],
    ['not a signed log', () => '{}'],
    ['another session', (log) => log],
  ] as const)('is not believed: %s', async ([words, damage]) => {
    const session = await convened(council);
    const store = { ...createMemoryStore(), load: async () => damage(session.export('record')) };
    await expect(readSession(store, 'other')).rejects.toMatchObject({
      id: 'damaged-log',
      message: expect.stringContaining(words),
    });
  });
});
