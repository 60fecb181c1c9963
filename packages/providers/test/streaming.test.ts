import { PROVIDERS } from '@council/engine';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { runCall } from '../src/call/run-call';
import { ThinkFilter } from '../src/call/think-filter';
import { events, mockedProviders, never, request } from './harness';

const { call, mock } = await mockedProviders();

describe.each(PROVIDERS)('%s', (provider) => {
  test('streams a reply in the form asked for, with its usage', async () => {
    const { text, deltas, usage, failure } = await call(provider);

    expect(failure).toBeUndefined();
    expect(JSON.parse(text)).toEqual({
      speech: 'This is the view of test-model.',
      position: 'Launch',
      concern: null,
      agrees: false,
    });
    expect(deltas.length).toBeGreaterThan(1);
    expect(deltas.join('')).toBe(text);
    expect(usage).toEqual(mock.requests[0].usage);
  });

  test('sends its own key, the schema, the cap and one user turn', async () => {
    await call(provider);

    const [{ body, ...sent }] = mock.requests;
    expect(sent).toMatchObject({
      provider,
      key: mock.keys[provider],
      model: 'test-model',
      schemaName: 'turn',
      schema: { required: request.schema.json.required },
      maxOutputTokens: 500,
      text: [request.system, ...request.history, request.prompt].join('\n\n'),
    });
    const roles = (body.input ?? body.messages ?? body.contents).map(({ role }) => role);
    expect(roles.filter((role) => role !== 'system')).toEqual(['user']);
    expect(JSON.stringify(body)).not.toMatch(/"(temperature|top_?p|stop\w*)"/i);
  });

  test('leaves out blank passages, which providers reject', async () => {
    const { failure } = await call(provider, {
      request: { system: '', history: ['', 'A', ' \n'] },
    });

    expect(failure).toBeUndefined();
    expect(mock.requests[0].text).toBe('A\n\nGive your view.');
  });

  test('keeps any script intact', async () => {
    const json = { speech: 'نعم 🎉 "quoted"\n\ndata: <b>=1</b> <think>aloud</think>' };
    mock.reply(() => ({ json }));

    expect(JSON.parse((await call(provider)).text)).toEqual(json);
  });

  test('keeps reasoning out of the text, and counts it', async () => {
    const chunks = ['<th', 'ink>private</thi', 'nk>\n\n{"speech":', '"Yes"}'];
    mock.reply(() => ({ reasoning: ['Also private.'], chunks }));

    const { deltas, usage } = await call(provider);

    expect(deltas).toEqual(['{"speech":', '"Yes"}']);
    expect(usage).toEqual(mock.requests[0].usage);
  });

  test('a stop closes an endless stream and keeps the text so far', async () => {
    mock.reply(() => ({ fault: 'endless' }));
    const stop = new AbortController();

    const { text, failure } = await call(provider, {
      signal: stop.signal,
      onText: () => stop.abort(),
    });

    expect(failure).toEqual({ cause: 'aborted' });
    expect(text).toBe('{"speech":"word word ');
    await mock.requests[0].closed;
  });

  test('a stop before the first token closes the connection, and the next call succeeds', async () => {
    const stop = new AbortController();
    mock.reply(() => (stop.abort(), never));

    const stopped = await call(provider, { signal: stop.signal });

    expect(stopped).toMatchObject({ text: '', failure: { cause: 'aborted' } });
    await mock.requests[0].closed;
    mock.reset();
    expect((await call(provider)).failure).toBeUndefined();
  });

  test('a call that is already stopped sends nothing', async () => {
    const { failure } = await call(provider, { signal: AbortSignal.abort() });

    expect(failure).toEqual({ cause: 'aborted' });
    expect(mock.requests).toEqual([]);
  });

  test('a listener that throws ends the call and closes the connection', async () => {
    mock.reply(() => ({ fault: 'endless' }));
    const onText = () => {
      throw new Error('The listener broke.');
    };

    expect((await call(provider, { onText })).failure.detail).toBe('The listener broke.');
    await mock.requests[0].closed;
  });

  test('a stream that never starts has stalled', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    mock.reply(() => {
      setImmediate(() => vi.advanceTimersByTime(90_000));
      return { fault: 'stall' };
    });

    const { failure } = await call(provider);

    expect(failure).toEqual({ cause: 'stalled', detail: 'Nothing arrived for 90 seconds.' });
    await mock.requests[0].closed;
  });

  test('a stream that falls silent has stalled, and keeps its text', async () => {
    mock.reply(() => ({ chunks: ['First', 'Second'], hold: never }));

    const result = await call(provider, { timeouts: { idleMs: 30 } });

    expect(result).toMatchObject({ text: 'First', failure: { cause: 'stalled' } });
    await mock.requests[0].closed;
  });
});

describe('a model that reasons for longer than the first-token limit', () => {
  test.each(['reasoning', 'text'])('is alive while %s events arrive', async (type) => {
    vi.useFakeTimers();
    async function* stream() {
      for (let step = 0; step < 5; step++) {
        vi.advanceTimersByTime(80);
        yield { type, text: type === 'text' ? '<think>' : '' };
      }
      yield { type: 'text', text: type === 'text' ? '</think>Yes' : 'Yes' };
      yield { type: 'end' };
    }
    const options = { signal: new AbortController().signal, onText() {} };

    expect(await runCall(request, stream, options, { firstTokenMs: 100, idleMs: 10 })).toEqual({
      text: 'Yes',
    });
  });

  test.each([
    ['openai', { type: 'response.output_item.added', item: { type: 'reasoning' } }],
    ['anthropic', { type: 'content_block_start', content_block: { type: 'thinking' } }],
  ])('is given longer once %s says that it has begun to, out of sight', async (provider, begun) => {
    mock.reply(() => ({ ...events(begun), staysOpen: true }));

    const { failure } = await call(provider, { timeouts: { ponderingMs: 20 } });

    expect(failure).toEqual({ cause: 'stalled', detail: 'Nothing arrived for 0.02 seconds.' });
  });
});

test('thinking is dropped however the chunks fall', () => {
  const reply = ' <think>a </thin <think> b</think>\n<think></think> {"speech":"<think>x</think>"}';
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: reply.length - 1 }), { maxLength: 60 });
  fc.assert(
    fc.property(cuts, (points) => {
      const edges = [0, ...points.toSorted((a, b) => a - b)];
      const filter = new ThinkFilter();
      const kept = edges.map((start, index) => filter.push(reply.slice(start, edges[index + 1])));
      expect(kept.join('')).toBe('{"speech":"<think>x</think>"}');
    }),
    { seed: 1 },
  );
});

describe('usage', () => {
  const text = 'Yes';
  const reported = {
    openai: events(
      { type: 'response.output_text.delta', delta: text },
      {
        type: 'response.completed',
        response: {
          usage: {
            input_tokens: 100,
            input_tokens_details: { cached_tokens: 60, cache_write_tokens: 30 },
            output_tokens: 20,
          },
        },
      },
    ),
    anthropic: events(
      {
        type: 'message_start',
        message: {
          usage: {
            input_tokens: 10,
            cache_read_input_tokens: 60,
            cache_creation_input_tokens: 30,
            output_tokens: 1,
          },
        },
      },
      { type: 'content_block_delta', delta: { type: 'text_delta', text } },
      { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 20 } },
    ),
    gemini: events({
      candidates: [{ content: { parts: [{ text }] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: 100,
        cachedContentTokenCount: 60,
        candidatesTokenCount: 5,
        thoughtsTokenCount: 15,
      },
    }),
    compatible: events({
      choices: [{ delta: { content: text }, finish_reason: 'stop' }],
      usage: {
        prompt_tokens: 100,
        prompt_tokens_details: { cached_tokens: 60 },
        completion_tokens: 20,
      },
    }),
  };

  test.each([
    ['openai', 30],
    ['anthropic', 30],
    ['gemini', undefined],
    ['compatible', undefined],
  ])('from %s includes cached input and reasoning', async (provider, cacheWrite) => {
    mock.reply(() => reported[provider]);

    const { usage } = await call(provider);

    expect(usage).toEqual({ input: 100, output: 20, cacheRead: 60, cacheWrite });
  });

  test.each(['anthropic', 'gemini'])('that %s left unfinished is marked', async (provider) => {
    mock.reply(() => ({ fault: 'cut' }));

    expect((await call(provider)).usage).toEqual({ input: 24, output: 6, estimated: true });
  });

  test('takes in the reasoning that an endpoint counts only in its total, and its cache writes', async () => {
    const counts = { prompt_tokens: 100, completion_tokens: 5, total_tokens: 120 };
    mock.reply(() =>
      events({
        choices: [{ delta: { content: text }, finish_reason: 'stop' }],
        usage: { ...counts, prompt_tokens_details: { cache_write_tokens: 30 } },
      }),
    );

    expect((await call('compatible')).usage).toEqual({ input: 100, output: 20, cacheWrite: 30 });
  });

  test('may be missing from a whole reply', async () => {
    mock.reply(() => events({ choices: [{ delta: { content: text }, finish_reason: 'stop' }] }));

    expect(await call('compatible')).toEqual({ text, deltas: [text] });
  });
});
