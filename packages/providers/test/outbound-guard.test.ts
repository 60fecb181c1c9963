import { PROVIDERS } from '@council/engine';
import ipaddr from 'ipaddr.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createOutboundGuard, listModels, ProviderConfigError } from '../src';
import { mockedProviders } from './harness';

const { call, connections, mock } = await mockedProviders();

const { host, port } = new URL(mock.url);

// These addresses are only parsed. Every connection in this file goes to the mock.
describe('an address as entered', () => {
  const { check } = createOutboundGuard([]);

  test.each([
    'http://localhost:11434/v1',
    'http://app.LOCALHOST./v1',
    'http://127.0.0.1',
    'http://127.1',
    'http://2130706433',
    'http://0x7f.0.0.1',
    'http://0.0.0.0',
    'http://10.1.2.3',
    'http://172.16.0.9',
    'http://192.168.1.20',
    'http://100.64.0.1',
    'http://169.254.10.10',
    'http://[::1]',
    'http://[::]',
    'http://[fd00::1]',
    'http://[fe80::1]',
    'http://[::ffff:10.1.2.3]',
    'http://[::10.1.2.3]',
    'http://[64:ff9b::10.1.2.3]',
    'http://[2002:a01:203::]',
  ])('%s is private', (url) => {
    expect(check(url)).toContain('COUNCIL_ALLOWED_ENDPOINTS');
  });

  test.each([
    ['ftp://example.com', 'http:// or https://'],
    ['localhost:11434', 'http:// or https://'],
    ['', 'http:// or https://'],
    ['https://me:secret@example.com', 'user name or password'],
    ['https://example.com/v1?key=secret', 'query'],
  ])('%j is refused for its form', (url, reason) => {
    expect(check(url)).toContain(reason);
    expect(check(url)).not.toContain('secret');
  });

  test.each(['https://api.groq.com/openai/v1', 'http://8.8.8.8:8000', 'https://[2606:4700::1]'])(
    '%s is accepted',
    (url) => expect(check(url)).toBeUndefined(),
  );

  test.each([
    ['http://localhost:11434/v1', true],
    ['http://localhost:5432', false],
    ['http://10.1.2.3:9999', true],
    ['http://10.1.2.30', false],
    ['http://[::1]', true],
    ['https://[::1]', false],
  ])('%s against an allow-list: %s', (url, accepted) => {
    const guard = createOutboundGuard([' LocalHost:11434', '10.1.2.3', '[::1]:80', '']);

    expect(guard.check(url) === undefined).toBe(accepted);
  });
});

test.each(['http://localhost:11434', '10.0.0.0/8', '*.internal', 'host:port'])(
  'the allow-list entry %s is an error',
  (entry) => expect(() => createOutboundGuard([entry])).toThrow(ProviderConfigError),
);

describe.each(PROVIDERS)('%s', (provider) => {
  test.each(['127.0.0.1', 'localhost'])('is refused at %s as it connects', async (name) => {
    const baseUrl = mock.baseUrls[provider].replace('127.0.0.1', name);
    const connection = { ...connections[provider], baseUrl, guard: createOutboundGuard([]) };
    const failure = {
      cause: 'blocked-address',
      detail: expect.stringContaining(`${name}:${port} to COUNCIL_ALLOWED_ENDPOINTS`),
    };

    expect(await call(provider, { connection })).toMatchObject({ failure });
    expect(await listModels(connection)).toEqual({ failure });
    expect([...mock.requests, ...mock.listings]).toEqual([]);
  });

  test('is reached at an address that the operator allows', async () => {
    const connection = { guard: createOutboundGuard([host]) };

    expect((await call(provider, { connection })).failure).toBeUndefined();
  });

  test.each([
    ['with', createOutboundGuard([host])],
    ['without', undefined],
  ])('follows no redirect %s a guard', async (_, guard) => {
    const location = `${mock.baseUrls.compatible}/chat/completions`;
    mock.reply(() => ({ status: 307, headers: { location } }));

    expect((await call(provider, { connection: { guard } })).failure.cause).toBe('blocked-address');
    expect(mock.requests).toHaveLength(1);
  });

  test('streams from a public address through the guard, and a stop closes the socket', async () => {
    // The mock stands in for a public host: for this one test, loopback counts as public.
    const range = vi.spyOn(ipaddr.IPv4.prototype, 'range').mockReturnValue('unicast');
    onTestFinished(() => range.mockRestore());
    const connection = { guard: createOutboundGuard([]) };
    const stop = new AbortController();

    const whole = await call(provider, { connection });
    mock.reply(() => ({ fault: 'endless' }));
    const stopped = await call(provider, {
      connection,
      signal: stop.signal,
      onText: () => stop.abort(),
    });

    expect(range).toHaveBeenCalled();
    expect(whole.failure).toBeUndefined();
    expect(stopped.failure).toEqual({ cause: 'aborted' });
    await mock.requests[1].closed;
  });
});
