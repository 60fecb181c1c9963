import { describe, expect, test } from 'vitest';
import { createMemoryStore, readSession } from '../src';
import { convened, modelCalled, never, seating, speakers } from './councils';

const beside = (holder) => seating({ Finance: { model: modelCalled('one') }, Legal: holder });

describe('a program’s own model', () => {
  test('streams, and is called as a method', async () => {
    const model = {
      name: 'streaming',
      pieces: ['{"speech":"In ', 'pieces."}'],
      async *reply() {
        yield* this.pieces;
      },
    };
    const texts = [];
    const onEvent = ({ speaker, text }) => speaker === 'Legal' && text && texts.push(text);
    const { transcript } = await convened(beside({ model }).maxRounds(1), { onEvent });
    expect([texts.length, texts.join(''), transcript[1]!.content]).toEqual([
      2,
      'In pieces.',
      'In pieces.',
    ]);
  });

  test.for([
    ['the provider had an error', () => Promise.reject(new Error('Down'))],
    ['the provider had an error', () => ({ speech: 'No text' })],
    ['the reply was empty', () => ' '],
    [
      'the reply was longer than a turn may be',
      async function* () {
        for (;;) yield 'word '.repeat(500);
      },
    ],
  ] as const)('is an empty chair when %s', async ([cause, reply]) => {
    const session = await convened(beside({ model: { name: 'bad', reply } }).maxRounds(1));
    expect(session.emptyChairs).toEqual([{ name: 'Legal', cause }]);
    expect(session.conclusion?.source).toBe('chair');
  });

  test('that ignores its signal still times out', async () => {
    const signals = [];
    const model = { name: 'deaf', reply: ({ signal }) => (signals.push(signal), never()) };
    const builder = seating({ Finance: {}, Legal: { model } }).chair({ person: () => null });
    const session = await convened(builder.maxRounds(1).turnTimeoutSeconds(0.05));
    expect(session.emptyChairs).toEqual([{ name: 'Legal', cause: 'timed out' }]);
    expect(signals.filter(({ aborted }) => !aborted)).toEqual([]);
  });
});

describe('a program’s own person', () => {
  test('hears the others, backs an option, and is heard', async () => {
    const [turns, model] = [[], modelCalled('one')];
    function person(turn) {
      turns.push(turn);
      return turns.length > 1 ? null : { speech: 'Not yet.', position: turn.options[1].id };
    }
    const session = await convened(seating({ Finance: { model }, Legal: { person } }).maxRounds(2));

    expect(turns[0]).toMatchObject({
      seat: 'Legal',
      question: 'Launch?',
      transcript: [{ speaker: 'Finance' }],
    });
    expect(turns[0].schema.required).toEqual(['speech']);
    expect(speakers(session)).toEqual(['1 Finance', '1 Legal', '2 Finance']);
    expect(session.transcript[1]).toMatchObject({ content: 'Not yet.', position: 'Q3' });
    expect(model.requests[1]!.prompt).toContain('Not yet.');
    expect(session.export('markdown')).toMatch(/not signed: no vote was held[^]*Legal \(person\)/);
  });

  test('is told what was wrong, and asked again', async () => {
    const [answers, problems] = [[undefined, { speech: 'Hm', position: 'Q3' }, 'Fine.'], []];
    const person = ({ problem }) => (problems.push(problem), answers.shift());
    const { transcript } = await convened(beside({ person }).maxRounds(1));
    expect(problems).toEqual([
      undefined,
      expect.stringContaining('must be text'),
      expect.stringContaining('position: must be the id'),
    ]);
    expect(transcript[1]!.content).toBe('Fine.');
  });

  test.for([
    ['Legal gave 3 answers that did not fit. The last: speech: is required', () => ''],
    ['Gone', () => Promise.reject(new Error('Gone'))],
  ] as const)('stops the session with “%s”', async ([words, person]) => {
    const store = createMemoryStore();
    await expect(convened(beside({ person }), { store })).rejects.toMatchObject({
      id: 'stopped',
      message: expect.stringContaining(words),
      session: { transcript: [{ speaker: 'Finance' }] },
    });
    expect(await store.list()).toHaveLength(1);
  });

  test('is not waited for after an abort', async () => {
    const [stop, signals] = [new AbortController(), []];
    const person = ({ signal }) => (signals.push(signal), stop.abort(), never());
    const session = await convened(beside({ person }), { signal: stop.signal });
    expect([session.aborted, signals[0].aborted]).toEqual([true, true]);
  });

  test('can chair', async () => {
    const person = () => ({ speech: 'Because.', recommendation: 'Wait.' });
    const { conclusion } = await convened(beside({}).maxRounds(1).chair({ person }));
    expect(conclusion).toEqual({ recommendation: 'Wait.', reasoning: 'Because.', source: 'chair' });
  });

  test.for(['collaborate', 'debate', 'challenge', 'plan'] as const)(
    'is asked in %s, under seal at first, with every key explained',
    async (protocol) => {
      const turns = [];
      const builder = beside({ person: (turn) => (turns.push(turn), null) });
      const model = modelCalled('two');
      const session = await convened(builder.seat({ name: 'Logic', model }).protocol(protocol));

      expect(session.conclusion).not.toBeNull();
      expect(turns[0].transcript).toEqual([]);
      for (const { schema, legend } of turns) {
        const keys = JSON.stringify(schema).match(/(?<=")(seat_\w+|point_\d+|s\d)(?=")/g) ?? [];
        expect(Object.keys(legend)).toEqual(expect.arrayContaining(keys));
      }
    },
  );
});

describe('a program’s own protocol', () => {
  const called = (deliberate) => ({ name: 'Premortem', deliberate });
  const PHASE = { title: 'Stories', instruction: 'Tell how it failed.' };

  test('asks models and people, goes by their answers, and is read back without its code', async () => {
    const [model, store] = [modelCalled('one'), createMemoryStore()];
    const protocol = called(function* (floor) {
      const stories = yield* floor.ask({ ...PHASE, sealed: true });
      const seats = stories.filter(({ position }) => position).map(({ speaker }) => speaker);
      yield* floor.ask({ title: 'Remedies', instruction: 'Prevent it.', seats });
    });
    const builder = seating({
      Finance: { model },
      Legal: { person: ({ task }) => `${task} Late.` },
    });
    const { id } = await convened(builder.protocol(protocol), { store });

    const session = (await readSession(store, id))!;
    expect(session.transcript).toMatchObject([
      { phase: 'Stories', speaker: 'Finance' },
      { phase: 'Stories', speaker: 'Legal', content: 'Tell how it failed. Late.' },
      { phase: 'Remedies', speaker: 'Finance' },
    ]);
    expect(session).toMatchObject({ roundsCompleted: 2, terminationReason: 'Completed' });
    expect(session.export('markdown')).toContain('Protocol: Premortem');
    const heard = model.requests.map(({ prompt }) => prompt.includes('Late.'));
    expect(heard, 'the story, the remedy and the conclusion').toEqual([false, true, true]);
  });

  test('that never ends is capped by maxRounds', async () => {
    const protocol = called(function* (floor) {
      for (;;) yield* floor.ask(PHASE);
    });
    const session = await convened(beside({}).protocol(protocol).maxRounds(3));
    expect(session).toMatchObject({ roundsCompleted: 3, terminationReason: 'MaxRounds' });
  });

  test.for([
    [
      'phase.seats[0]: must be one of Finance, Legal',
      function* (floor) {
        yield* floor.ask({ ...PHASE, seats: ['Risk'] });
      },
    ],
    [
      '“yield* floor.ask(…)”',
      function* (floor) {
        yield floor.ask(PHASE);
      },
    ],
    ['not an async one', async function* () {}],
  ] as const)('stops the session with %s', async ([words, deliberate]) => {
    await expect(convened(beside({}).protocol(called(deliberate)))).rejects.toMatchObject({
      id: 'stopped',
      message: expect.stringContaining(words),
    });
  });

  test('is not blamed for stumbling on a phase that an abort left empty', async () => {
    const protocol = called(function* (floor) {
      const [first] = yield* floor.ask(PHASE);
      yield* floor.ask({ ...PHASE, seats: [first.speaker] });
    });
    const session = await convened(beside({}).protocol(protocol), { signal: AbortSignal.abort() });
    expect(session.aborted).toBe(true);
  });
});
