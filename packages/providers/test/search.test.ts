import { describe, expect, test } from 'vitest';
import { atPrice, openModel } from '../src';
import { events, mockedProviders, never } from './harness';

const { call, connections, mock } = await mockedProviders();
const VENDORS = ['openai', 'anthropic', 'gemini'];
const REPORT = { url: 'https://example.com/report', title: 'A report' };
const SURVEY = { url: 'http://example.org/survey?year=2026', title: 'A survey' };
const JSON_TEXT = String.raw`{"speech":"A } and a \" stay.","notes":[{"on":"{"}]}`;

const search = (provider, options) => call(provider, { request: { search: true }, ...options });

describe.each(VENDORS)('%s', (provider) => {
  test('returns the reply alone, with its sources and the count of searches', async () => {
    mock.reply(() => ({ text: JSON_TEXT, sources: [REPORT, SURVEY] }));

    const { deltas, ...result } = await search(provider);

    expect(result).toEqual({
      text: JSON_TEXT,
      sources: [REPORT, SURVEY],
      usage: { ...mock.requests[0].usage, searches: 1 },
    });
    expect(deltas.join('')).toBe(JSON_TEXT);
  });

  test('is offered no tool unless the request says so', async () => {
    const { sources, usage } = await call(provider);

    expect(mock.requests[0].body).not.toHaveProperty('tools');
    expect([sources, usage.searches]).toEqual([undefined, undefined]);
  });

  test('may choose not to search', async () => {
    mock.reply(() => ({ text: JSON_TEXT }));

    const { sources, usage } = await search(provider);

    expect([sources, usage]).toEqual([undefined, mock.requests[0].usage]);
  });

  test('has its JSON taken from the talk around it, however that is split', async () => {
    const text = `Here is {what} I found.\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nAsk for {more}.`;
    mock.reply(() => ({ chunks: Array.from(text), sources: [REPORT] }));

    expect((await search(provider)).text).toBe(JSON_TEXT);
  });

  test('has its prose kept when it gives no JSON', async () => {
    mock.reply(() => ({ text: 'Launch in March.', sources: [REPORT] }));

    expect((await search(provider)).text).toBe('Launch in March.');
  });

  test('has its sources cleaned, each once, and no more than twenty', async () => {
    const many = Array.from({ length: 30 }, (_, at) => ({ ...REPORT, url: `${REPORT.url}${at}` }));
    const sources = [
      { url: 'javascript:alert(1)', title: 'A script' },
      { url: 'not an address', title: 'Words' },
      { url: 'https://example.com@example.org/', title: 'A disguise' },
      { url: `https://example.com/${'a'.repeat(2000)}`, title: 'Too long' },
      { url: `${REPORT.url}?utm_source=openai`, title: '' },
      { url: `${REPORT.url}#costs`, title: ' A\u0000\n report ' },
      { url: 'https://example.net', title: '' },
      { ...SURVEY, title: 'long '.repeat(100) },
      ...many,
    ];
    mock.reply(() => ({ text: JSON_TEXT, sources }));

    const [report, untitled, survey, ...rest] = (await search(provider)).sources;

    expect([report, untitled]).toEqual([
      REPORT,
      { url: 'https://example.net/', title: 'example.net' },
    ]);
    expect(survey.title.length).toBeLessThanOrEqual(200);
    expect(rest).toEqual(many.slice(0, 17));
  });
});

test.each(['openai', 'anthropic'])(
  'a call to %s that is stopped still counts its search',
  async (provider) => {
    mock.reply(() => ({ text: JSON_TEXT, sources: [REPORT], hold: never }));
    const stop = new AbortController();

    const { usage } = await search(provider, { signal: stop.signal, onText: () => stop.abort() });

    expect(usage).toMatchObject({ searches: 1, estimated: true });
    expect(usage.input).toBeGreaterThan(10_000);
  },
);

describe('OpenAI', () => {
  test('keeps the schema, and is held to the searches that were reserved', async () => {
    await search('openai');

    const { searches } = openModel('openai/test-model', connections).search;
    expect(mock.requests[0].body).toMatchObject({
      max_tool_calls: searches,
      include: ['web_search_call.action.sources'],
      text: { format: { strict: true } },
    });
  });

  test('has its cited pages listed first, and only its searches counted', async () => {
    const done = (item) => ({ type: 'response.output_item.done', item });
    const used = (action, status = 'completed') =>
      done({ type: 'web_search_call', status, action });
    const annotations = [{ type: 'url_citation', ...REPORT }];
    mock.reply(() =>
      events(
        used({ type: 'search', sources: [{ url: SURVEY.url }, { type: 'api', name: 'a-feed' }] }),
        used({ type: 'open_page', url: REPORT.url }),
        used(undefined, 'failed'),
        { type: 'response.output_text.delta', delta: JSON_TEXT },
        done({ type: 'message', content: [{ type: 'output_text', annotations }] }),
        { type: 'response.completed', response: { usage: { input_tokens: 9, output_tokens: 1 } } },
      ),
    );

    expect(await search('openai')).toMatchObject({
      sources: [REPORT, { url: SURVEY.url, title: 'example.org' }],
      usage: { input: 9, searches: 1 },
    });
  });
});

describe('Anthropic', () => {
  test('gets no schema, and is held to the searches that were reserved', async () => {
    await search('anthropic');

    const [{ body }] = mock.requests;
    expect(body).not.toHaveProperty('output_config');
    expect(body.tools[0].max_uses).toBe(openModel('anthropic/a', connections).search.searches);
  });

  test('that pauses after a failed search has given no reply, and is not charged for one', async () => {
    const block = (content_block) => ({ type: 'content_block_start', content_block });
    const content = { type: 'web_search_tool_result_error', error_code: 'max_uses_exceeded' };
    mock.reply(() =>
      events(
        { type: 'message_start', message: { usage: { input_tokens: 5, output_tokens: 1 } } },
        { type: 'content_block_delta', delta: { type: 'text_delta', text: 'One more try.' } },
        block({ type: 'server_tool_use' }),
        block({ type: 'web_search_tool_result', content }),
        {
          type: 'message_delta',
          delta: { stop_reason: 'pause_turn' },
          usage: { input_tokens: 900, output_tokens: 20 },
        },
      ),
    );

    expect(await search('anthropic')).toEqual({
      text: '',
      deltas: [],
      usage: { input: 900, output: 20 },
      failure: { cause: 'invalid-reply', detail: 'The reply ended with "pause_turn".' },
    });
  });
});

describe('Gemini', () => {
  test('gets no schema', async () => {
    await search('gemini');

    expect(JSON.stringify(mock.requests[0].body)).not.toMatch(/responseMimeType|JsonSchema/);
  });

  test.each([
    ['gemini-3.8-flash', 2],
    ['gemini-2.5-flash', 1],
  ])('%s counts two distinct queries as %i', async (id, searches) => {
    const chunk = (webSearchQueries, rest) => ({
      candidates: [{ groundingMetadata: { webSearchQueries }, ...rest }],
      usageMetadata: { promptTokenCount: 9, toolUsePromptTokenCount: 5000 },
    });
    const end = { content: { parts: [{ text: JSON_TEXT }] }, finishReason: 'STOP' };
    mock.reply(() => events(chunk(['prices', '']), chunk(['prices', 'rivals'], end)));

    expect((await search('gemini', { id })).usage).toEqual({ input: 9, output: 0, searches });
  });
});

test.each(['compatible/llama3.2', 'openai/gpt-4.1-nano', 'gemini/gemma-4-31b-it'])(
  '%s cannot search',
  (name) => {
    expect(openModel(name, connections).search).toBeUndefined();
  },
);

test.each([
  ['openai/gpt-5.6-terra', 10_000],
  ['anthropic/claude-sonnet-5-5', 10_000],
  ['gemini/gemini-3.8-flash', 14_000],
])('a search by %s adds %i millionths of a dollar, at any price for tokens', (name, each) => {
  const listed = openModel(name, connections);
  const usage = { input: 1000, output: 100 };

  for (const { cost } of [listed, atPrice(listed, { input: 1e6, output: 1e6 })]) {
    expect(cost({ ...usage, searches: 3 }) - cost(usage)).toBe(3 * each);
  }
});
