import { PROVIDERS } from '@council/engine';
import { describe, expect, test, vi } from 'vitest';
import { listModels } from '../src';
import { mockedProviders, request } from './harness';

const { call, connections, mock } = await mockedProviders();

describe('the SDKs’ own environment variables', () => {
  function pollute() {
    const headers = ['x-extra', 'authorization', 'x-api-key'].map((name) => `${name}: leaked`);
    for (const [name, value] of Object.entries({
      OPENAI_API_KEY: 'leaked',
      OPENAI_ADMIN_KEY: 'leaked',
      OPENAI_ORG_ID: 'leaked',
      OPENAI_PROJECT_ID: 'leaked',
      OPENAI_BASE_URL: `${mock.url}/leaked`,
      OPENAI_CUSTOM_HEADERS: headers.join('\n'),
      ANTHROPIC_API_KEY: 'leaked',
      ANTHROPIC_AUTH_TOKEN: 'leaked',
      ANTHROPIC_BASE_URL: `${mock.url}/leaked`,
      ANTHROPIC_CUSTOM_HEADERS: headers.join('\n'),
      GOOGLE_API_KEY: 'leaked',
      GOOGLE_GENAI_USE_VERTEXAI: 'true',
      GOOGLE_GENAI_USE_ENTERPRISE: 'true',
      GOOGLE_CLOUD_PROJECT: 'leaked',
      GOOGLE_GEMINI_BASE_URL: `${mock.url}/leaked`,
      GOOGLE_VERTEX_BASE_URL: `${mock.url}/leaked`,
    })) {
      vi.stubEnv(name, value);
    }
  }

  test.each(PROVIDERS)('never reach %s', async (provider) => {
    pollute();

    expect((await call(provider)).failure).toBeUndefined();
    expect(await listModels(connections[provider])).toHaveProperty('models');

    const received = [...mock.requests, ...mock.listings];
    expect(new Set(received.map(({ key }) => key))).toEqual(new Set([mock.keys[provider]]));
    expect(JSON.stringify(received)).not.toContain('leaked');
  });

  test('give no key to an endpoint that has none', async () => {
    pollute();

    const { failure } = await call('compatible', { connection: { key: undefined } });

    expect(failure).toBeUndefined();
    expect(mock.requests[0].headers).not.toHaveProperty('authorization');
  });
});

describe('OpenAI', () => {
  test('is told not to store the exchange', async () => {
    await call('openai');

    expect(mock.requests[0].body.store).toBe(false);
  });

  test('gets cache breakpoints after the history, on the models that know them', async () => {
    await call('openai', { id: 'gpt-5.6-terra' });
    await call('openai', { id: 'gpt-5.4-mini' });

    const [newer, older] = mock.requests;
    const marks = newer.body.input[0].content.map((block) => 'prompt_cache_breakpoint' in block);
    expect(marks).toEqual([true, true, true, false]);
    expect(JSON.stringify(older.body)).not.toContain('prompt_cache');
    expect(newer.text).toBe(older.text);
  });
});

test.each(['openai/gpt-5.6-terra', 'anthropic/claude-sonnet-5-5'])(
  '%s is not paid to cache a call that will not recur',
  async (name) => {
    const [provider, id] = name.split('/');

    await call(provider, { id, request: { once: true } });

    const { body } = mock.requests[0];
    expect(JSON.stringify(body)).not.toMatch(/cache_control|cache_breakpoint/);
    // Left to itself, OpenAI would set a breakpoint of its own.
    expect(body.prompt_cache_options?.mode).toBe(provider === 'openai' ? 'explicit' : undefined);
  },
);

describe('Anthropic', () => {
  const marksIn = ({ body }) =>
    body.messages[0].content.flatMap((block, index) => (block.cache_control ? [index] : []));

  test('gets a prefix that only grows, with at most four cache marks', async () => {
    const history = Array.from({ length: 30 }, (_, index) => `Turn ${index}`);
    await call('anthropic', { request: { history: history.slice(0, 27) } });
    await call('anthropic', { request: { history } });

    const [earlier, later] = mock.requests.map(({ body }) => body.messages[0].content);
    const texts = (blocks) => blocks.slice(0, 27).map(({ text }) => text);
    expect(texts(later)).toEqual(texts(earlier));
    expect(marksIn(mock.requests[1])).toEqual([0, 9, 29]);
  });

  test.each([1, 19, 20, 21, 59])(
    'has a cache mark within its 20 blocks of the last call’s, %i turns later',
    async (turns) => {
      const history = Array.from({ length: 100 + turns }, (_, index) => `Turn ${index}`);

      await call('anthropic', { request: { history } });

      expect(JSON.stringify(mock.requests[0].body).match(/cache_control/g)).toHaveLength(4);
      expect(marksIn(mock.requests[0]).filter((at) => at >= 99 && at < 99 + 20)).toHaveLength(1);
    },
  );

  test.each([
    ['claude-sonnet-5-5', {}, 'medium'],
    ['claude-sonnet-5-5', { search: true }, 'medium'],
    ['claude-haiku-4-5', {}, undefined],
  ])('has %s with %j think at the effort %s', async (id, asked, effort) => {
    await call('anthropic', { id, request: asked });

    expect(mock.requests[0].body.output_config.effort).toBe(effort);
  });

  test('gets no length limit as a keyword of the schema', async () => {
    const json = {
      ...request.schema.json,
      properties: { speech: { type: 'string', maxLength: 9 } },
    };

    await call('anthropic', { request: { schema: { name: 'turn', json } } });

    expect(mock.requests[0].schema.properties.speech).toEqual({
      type: 'string',
      description: '{maxLength: 9}',
    });
  });

  test.each([
    ['The compiled grammar is too large, which would cause performance issues.', {}, undefined],
    ['Schema is too complex for compilation.', {}, undefined],
    ['Schema is too complex for compilation.', { requiresSchema: true }, 'bad-request'],
    ['max_tokens: too large.', {}, 'bad-request'],
  ])(
    'is asked with no schema only if it was too large: %s %j',
    async (message, connection, cause) => {
      const rejected = { status: 400, body: { error: { type: 'invalid_request_error', message } } };
      mock.reply(({ body }) => (body.output_config ? rejected : undefined));

      expect((await call('anthropic', { connection })).failure?.cause).toBe(cause);
      expect(mock.requests).toHaveLength(cause ? 1 : 2);
    },
  );
});

describe('Gemini', () => {
  test.each([
    ['gemini-3.8-flash', { includeThoughts: true }],
    ['gemma-3-27b-it', undefined],
  ])('asks %s for signs of life while it thinks: %j', async (id, thinkingConfig) => {
    await call('gemini', { id });

    expect(mock.requests[0].body.generationConfig.thinkingConfig).toEqual(thinkingConfig);
  });

  test('is asked for the fields in the schema’s order', async () => {
    await call('gemini');

    expect(mock.requests[0].schema.propertyOrdering).toEqual(request.schema.json.required);
  });

  test.each(['%2e%2e/files', '../files', 'a#b', 'a?b'])('is not sent the id %s', async (id) => {
    expect((await call('gemini', { id })).failure.cause).toBe('unknown-model');
    expect(mock.requests).toEqual([]);
  });
});

describe('a compatible endpoint', () => {
  const formats = () => mock.requests.map(({ body }) => body.response_format?.type);
  const rejected = { status: 400, body: { error: { message: 'Unsupported parameter.' } } };

  test.each([
    [['json_schema'], ['json_schema', 'json_object']],
    [
      ['json_schema', 'json_object'],
      ['json_schema', 'json_object', undefined],
    ],
  ])('that lacks %j is asked for a looser format', async (lacking, tried) => {
    mock.reply(({ body }) => (lacking.includes(body.response_format?.type) ? rejected : undefined));

    expect((await call('compatible')).failure).toBeUndefined();
    expect(formats()).toEqual(tried);
  });

  test.each([
    'Invalid max_tokens value, the valid range of max_tokens is [1, 256]',
    '`max_tokens` must be less than or equal to `256`, which is less than the `context_window`',
    'max_tokens is too large: 500. This model supports at most 256 completion tokens.',
  ])('is asked for a shorter reply, in the same format, after: %s', async (message) => {
    mock.reply(({ maxOutputTokens }) =>
      maxOutputTokens > 256 ? { status: 400, body: { error: { message } } } : undefined,
    );

    expect((await call('compatible')).failure).toBeUndefined();
    expect(mock.requests.map(({ maxOutputTokens }) => maxOutputTokens)).toEqual([500, 256]);
    expect(formats()).toEqual(['json_schema', 'json_schema']);
  });

  test('that knows only max_completion_tokens is given that', async () => {
    const message = "'max_tokens' is not supported here. Use 'max_completion_tokens' instead.";
    mock.reply(({ body }) =>
      body.max_tokens ? { status: 400, body: { error: { message } } } : undefined,
    );

    expect((await call('compatible')).failure).toBeUndefined();
    expect(mock.requests[1].body.max_completion_tokens).toBe(500);
  });

  test('that complains of a limit which was kept is not asked for ever', async () => {
    const message = 'max_tokens must be at most 256';
    mock.reply(() => ({ status: 400, body: { error: { message } } }));

    expect((await call('compatible')).failure).toEqual({ cause: 'bad-request', detail: message });
    expect(mock.requests).toHaveLength(4);
  });

  test('that rejects every form is reported in its own words', async () => {
    mock.reply(() => rejected);

    const { failure } = await call('compatible');

    expect(failure).toEqual({ cause: 'bad-request', detail: 'Unsupported parameter.' });
  });

  test.each(['/', '/chat/completions'])('may be entered with %s at the end', async (ending) => {
    const connection = { baseUrl: mock.baseUrls.compatible + ending };

    expect((await call('compatible', { connection })).failure).toBeUndefined();
  });
});
