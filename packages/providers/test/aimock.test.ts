import { LLMock } from '@copilotkit/aimock';
import { PROVIDERS } from '@council/engine';
import { afterAll, expect, test } from 'vitest';
import { mockedProviders } from './harness';

const { call } = await mockedProviders();

// Our mock and our adapters could share a mistake. This mock was written by others.
const content = JSON.stringify({ speech: 'Wait for the audit, then launch.', agrees: false });
const aimock = new LLMock({ host: '127.0.0.1', port: 0 }).onMessage('Give your view.', { content });
const url = await aimock.start();
afterAll(() => aimock.stop());

test.each(PROVIDERS)('%s streams from an independent mock', async (provider) => {
  const baseUrl = ['openai', 'compatible'].includes(provider) ? `${url}/v1` : url;

  const { text, deltas, usage, failure } = await call(provider, { connection: { baseUrl } });

  expect(failure).toBeUndefined();
  expect(text).toBe(content);
  expect(deltas.length).toBeGreaterThan(1);
  expect(usage).toBeDefined();
});
