import { PROVIDERS } from '@council/engine';
import { startMockProvider } from '@council/testing';
import { describe, expect, test } from 'vitest';
import { openModel } from '../src';
import { events, mockedProviders, never, request } from './harness';

const { call, mock } = await mockedProviders();

describe.each(PROVIDERS)('%s', (provider) => {
  const opening = '{"speech":"word word ';

  test.each([
    ['bad-key', 'bad-key', ''],
    ['no-credit', 'no-credit', ''],
    ['unknown-model', 'unknown-model', ''],
    ['rate-limited', 'rate-limited', ''],
    ['context-full', 'context-full', ''],
    ['server-error', 'provider-error', ''],
    ['refusal', 'refused', ''],
    ['empty', 'empty', ''],
    ['cut', 'cut-off', opening],
    ['mid-stream-error', 'provider-error', opening],
  ])('%s is reported as %s, without the key or a retry', async (fault, cause, text) => {
    mock.reply(() => ({ fault }));

    const result = await call(provider);

    expect(result).toMatchObject({ text, failure: { cause } });
    expect(result.failure.detail ?? '').not.toMatch(/[{*]/);
    expect(JSON.stringify(result)).not.toContain(mock.keys[provider].slice(-4));
    expect(mock.requests).toHaveLength(1);
  });

  test('an allowance spent on reasoning is out of tokens, and counted', async () => {
    mock.reply(() => ({ fault: 'reasoning-only' }));

    const { text, usage, failure } = await call(provider);

    expect([text, failure.cause]).toEqual(['', 'out-of-tokens']);
    expect(usage).toStrictEqual({
      input: mock.requests[0].usage.input,
      output: request.maxOutputTokens,
    });
  });

  test('a dropped connection is a cut, and a closed port is unreachable', async () => {
    const dying = await startMockProvider();
    dying.reply(() => ({ chunks: ['First', 'Second'], hold: never }));
    const connection = { baseUrl: dying.baseUrls[provider] };
    let closing = Promise.resolve();

    const dropped = await call(provider, { connection, onText: () => (closing = dying.close()) });
    await closing;
    const refused = await call(provider, { connection });

    expect(dropped).toMatchObject({ text: 'First', failure: { cause: 'cut-off' } });
    expect(refused.failure).toEqual({
      cause: 'network',
      detail: expect.stringContaining('ECONNREFUSED'),
    });
  });

  test('a wrong path is not mistaken for a missing model', async () => {
    const { failure } = await call(provider, { connection: { baseUrl: `${mock.url}/elsewhere` } });

    expect(failure.cause).toBe('network');
    expect(failure.detail).toContain('check its path');
  });

  test('a web page is not mistaken for a cut reply', async () => {
    mock.reply(() => ({ status: 200, headers: { 'content-type': 'text/html' }, body: '<html>' }));

    expect((await call(provider)).failure.detail).toContain('check its path');
  });

  test('a proxy’s error page is not quoted', async () => {
    mock.reply(() => ({ status: 504, body: '<html>Gateway timeout</html>' }));

    expect((await call(provider)).failure).toEqual({
      cause: 'provider-error',
      detail: 'HTTP 504.',
    });
  });

  test('a key that cannot be a header is refused without being quoted', async () => {
    const { failure } = await call(provider, { connection: { key: 'sk-one\ntwo…' } });

    expect(failure).toEqual({
      cause: 'bad-key',
      detail: 'A key must be plain ASCII with no spaces.',
    });
  });
});

test.each([
  ['openai', 'OPENAI_API_KEY'],
  ['anthropic', 'ANTHROPIC_API_KEY'],
  ['gemini', 'GEMINI_API_KEY'],
  ['compatible', 'COUNCIL_COMPATIBLE_URL'],
])('with no connection, %s says to set %s', async (provider, variable) => {
  const options = { signal: new AbortController().signal, onText() {} };

  const { failure } = await openModel(`${provider}/any`, {}).call(request, options);

  expect(failure).toEqual({
    cause: 'no-key',
    detail: `Set ${variable}, or connect it in Settings > Models.`,
  });
});

const error = (status, error) => ({ status, body: { error } });

test.each([
  [
    'a spend limit sent as a rate limit',
    'no-credit',
    'anthropic',
    error(429, {
      type: 'rate_limit_error',
      message: 'Limit reached.',
      details: { error_code: 'enforced_spend_limit_reached' },
    }),
  ],
  [
    'a rate limit that links to billing',
    'rate-limited',
    'compatible',
    error(429, { message: 'Upgrade at /settings/billing', code: 'rate_limit_exceeded' }),
  ],
  [
    'a retired model',
    'unknown-model',
    'compatible',
    error(400, { message: 'It was retired.', code: 'model_decommissioned' }),
  ],
  ['an error that is a string', 'unknown-model', 'compatible', error(404, 'model "x" not found')],
  [
    'an error with no wrapper',
    'context-full',
    'compatible',
    { status: 400, body: { object: 'error', message: 'The maximum context length is 4096.' } },
  ],
  [
    'an error event',
    'no-credit',
    'openai',
    events({ type: 'error', error: { code: 'insufficient_quota', message: 'No quota.' } }),
  ],
  [
    'a flat error event',
    'rate-limited',
    'openai',
    events({ type: 'error', code: 'rate_limit_exceeded', message: 'Slow down.' }),
  ],
  [
    'a status inside a stream',
    'rate-limited',
    'compatible',
    events({ error: { code: 429, message: 'Slow down.' } }),
  ],
  [
    'a blocked prompt',
    'refused',
    'gemini',
    events({ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }),
  ],
  [
    'a refusal that ends normally',
    'refused',
    'compatible',
    events({ choices: [{ delta: { refusal: 'No.' }, finish_reason: 'stop' }] }),
  ],
  [
    'a prompt that a policy stops mid-stream',
    'refused',
    'openai',
    events({
      type: 'response.failed',
      response: { error: { code: 'bio_policy', message: 'No.' } },
    }),
  ],
  [
    'a flagged prompt',
    'refused',
    'openai',
    error(400, { code: 'invalid_prompt', message: 'It was flagged.' }),
  ],
  [
    'a gateway’s moderation, with the status of a bad key',
    'refused',
    'compatible',
    error(403, { code: 403, message: 'Flagged.', metadata: { flagged_input: 'Do we?' } }),
  ],
  [
    'a reply that reaches the end of the window',
    'context-full',
    'compatible',
    events({ choices: [{ delta: { content: '{' }, finish_reason: 'model_length' }] }),
  ],
  [
    'an unknown ending',
    'provider-error',
    'compatible',
    events({ choices: [{ delta: { content: '{}' }, finish_reason: 'constructor' }] }),
  ],
  ['a chunk of another shape', 'provider-error', 'compatible', events({ choices: 'none' })],
])('%s is %s', async (_, cause, provider, reply) => {
  mock.reply(() => reply);

  expect((await call(provider)).failure.cause).toBe(cause);
});

test('Anthropic’s reason for a refusal reaches the moderator', async () => {
  const stop_details = { type: 'refusal', category: 'cyber', explanation: 'It asks for malware.' };
  mock.reply(() =>
    events({ type: 'message_delta', delta: { stop_reason: 'refusal', stop_details } }),
  );

  expect((await call('anthropic')).failure).toEqual({
    cause: 'refused',
    detail: 'It asks for malware.',
  });
});

describe('a detail', () => {
  const key = 'sk-ab12+long/secret-value-34cd';
  async function detailOf(message) {
    mock.reply(() => error(401, { message }));
    return (await call('compatible', { connection: { key } })).failure.detail;
  }

  test.each([key, encodeURIComponent(key), 'sk-ab***cd', 'sk-...34cd', 'sk-ab1…', '****34cd'])(
    'hides the key when it is echoed as %s',
    async (echo) => {
      expect(await detailOf(`Key ${echo} is wrong... Try again.`)).toBe(
        'Key [key] is wrong... Try again.',
      );
    },
  );

  test('is one short line that a database can store', async () => {
    const detail = await detailOf(`a\0\n${'🎉'.repeat(200)}`);

    expect(detail).toHaveLength(300);
    expect(detail).toMatch(/^a 🎉/);
    expect(detail.isWellFormed()).toBe(true);
  });

  test('shows no part of a key that lies across the cut', async () => {
    expect(await detailOf(`${'x'.repeat(290)} ${key}`)).toMatch(/x \[key\]$/);
  });
});
