import { expect, test } from 'vitest';
import { connectionsFromEnv, ProviderConfigError } from '../src';

test('a provider is connected by its key, and an endpoint by its URL', () => {
  expect(
    connectionsFromEnv({
      OPENAI_API_KEY: ' sk-one\r\n',
      ANTHROPIC_BASE_URL: 'https://proxy.example',
      GEMINI_API_KEY: 'two',
      GEMINI_BASE_URL: 'https://proxy.example',
      COUNCIL_COMPATIBLE_URL: 'http://localhost:11434/v1',
      COUNCIL_COMPATIBLE_MODEL: 'compatible/llama3.2',
      MODEL_CONTEXT_TOKENS: '32768',
    }),
  ).toEqual({
    openai: { provider: 'openai', key: 'sk-one' },
    gemini: { provider: 'gemini', key: 'two', baseUrl: 'https://proxy.example' },
    compatible: {
      provider: 'compatible',
      baseUrl: 'http://localhost:11434/v1',
      defaultModel: 'llama3.2',
      contextTokens: 32768,
    },
  });
});

test('an empty variable is unset', () => {
  const env = { OPENAI_API_KEY: '', COUNCIL_COMPATIBLE_URL: ' ', MODEL_CONTEXT_TOKENS: '' };

  expect(connectionsFromEnv(env)).toEqual({});
});

test.each([
  ['OPENAI_API_KEY', 'Bearer secret'],
  ['OPENAI_BASE_URL', 'secret.example/v1'],
  ['ANTHROPIC_BASE_URL', 'https://me:secret@proxy.example'],
  ['COUNCIL_COMPATIBLE_URL', 'localhost:11434'],
  ['COUNCIL_COMPATIBLE_MODEL', 'two words'],
  ['MODEL_CONTEXT_TOKENS', '8k'],
  ['MODEL_CONTEXT_TOKENS', '0'],
])('%s=%s is an error that names the variable, not its value', (name, value) => {
  const read = () => connectionsFromEnv({ [name]: value });

  expect(read).toThrow(ProviderConfigError);
  expect(read).toThrow(new RegExp(`^${name} must (?!.*secret)`));
});
