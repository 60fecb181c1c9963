import { startMockProvider } from '@council/testing';
import { afterAll, afterEach, vi } from 'vitest';
import { connectionsFromEnv, openModel } from '../src';

export const request = {
  system: 'You are Finance.',
  history: ['The question: do we launch?', 'Legal: not yet.', 'Sales: at once.'],
  prompt: 'Give your view.',
  schema: {
    name: 'turn',
    json: {
      type: 'object',
      properties: {
        speech: { type: 'string' },
        position: { anyOf: [{ type: 'string', enum: ['Launch', 'Wait'] }, { type: 'null' }] },
        concern: { anyOf: [{ type: 'string' }, { type: 'null' }] },
        agrees: { type: 'boolean' },
      },
      required: ['speech', 'position', 'concern', 'agrees'],
      additionalProperties: false,
    },
  },
  maxOutputTokens: 500,
};

/** All four providers on loopback, for a whole test file. */
export async function mockedProviders() {
  const mock = await startMockProvider();
  const connections = connectionsFromEnv(mock.env);
  afterEach(() => {
    mock.reset();
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
  afterAll(() => mock.close());

  /** Calls a provider's model once, and keeps the deltas beside the result. */
  async function call(provider, options = {}) {
    const { id = 'test-model', signal = new AbortController().signal, onText, timeouts } = options;
    const connection = { ...connections[provider], ...options.connection };
    const deltas = [];
    const result = await openModel(`${provider}/${id}`, { [provider]: connection }, timeouts).call(
      { ...request, ...options.request },
      {
        signal,
        onText(delta) {
          deltas.push(delta);
          onText?.(delta);
        },
      },
    );
    return { ...result, deltas };
  }

  return { mock, connections, call };
}

/** A reply made of exactly these server-sent events. */
export const events = (...payloads) => ({
  status: 200,
  headers: { 'content-type': 'text/event-stream' },
  body: payloads
    .map((data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
    .join(''),
});

export const never = new Promise(() => {});
